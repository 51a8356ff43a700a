"""One of several values, chosen by a masked index, as gates.

A tree of selections is always right. Where the entries follow a rule, the rule is applied to the
index instead, so that a table `T[x] = S[x ^ r] ^ s`, read at y, gives `S[y ^ r] ^ s`.
"""

from collections import Counter
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from maskproof.extraction.circuit.bitflow import ones
from maskproof.extraction.machine.affine import ONE, ZERO, Affine, Bits, constant, split, xor
from maskproof.extraction.machine.values import Values
from maskproof.reference.ops import MAX_WIDTH, Op

_Table = tuple[int, ...]


class _Reading(NamedTuple):
    """`table[key ^ offset]`, for any offset."""

    table: _Table
    width: int | None  # if the table has numbers, and not values
    key: Bits


_Pattern = tuple[frozenset[int], ...]
"""For each bit of an entry, the bits of another value that it adds."""


class _Term(NamedTuple):
    """What each entry adds of one reading, or of a random of its own."""

    reading: _Reading | None
    pattern: _Pattern
    each: _Table  # for each entry, the offset or the random


class _Rule(NamedTuple):
    """Entry i is the XOR of `common`, `numbers[i]` and the terms."""

    common: Bits
    numbers: _Table
    terms: list[_Term]


class Chooser:
    def __init__(self, values: Values, affine: Affine, selectors: set[int]) -> None:
        self._values, self._affine, self._selectors = values, affine, selectors
        self._readings: dict[int, tuple[_Reading, int]] = {}  # by value, with the offset
        self._rules: dict[_Table, _Rule | None] = {}
        self._trees: dict[tuple[_Table, Bits], int] = {}

    def choose(self, entry: Callable[[int], int], index: Bits) -> int:
        """`entry(index)`. It asks only for the entries that the index's constant bits allow."""
        numbers = [sum(1 << place for place, bit in enumerate(index) if bit == ONE)]
        for place, bit in enumerate(index):
            if bit - ONE:
                numbers += [number | 1 << place for number in numbers]
        entries, index = tuple(map(entry, numbers)), tuple([bit for bit in index if bit - ONE])
        if len(set(entries)) == 1:
            return entries[0]
        if entries not in self._rules:
            self._rules[entries] = self._rule(entries)
        rule = self._rules[entries]
        return self._by_rule(rule, index) if rule else self._from_values(entries, index)

    def if_equal(self, index: Bits, number: int, if_so: int, if_not: int) -> int:
        """One of two values, chosen by whether an index is this number."""
        alike = xor(index, constant(~number, len(index)))
        bit = reduce(self._values.and_, [self._affine.value((bit,)) for bit in alike])
        return self._select(bit, if_so, if_not)

    def rotated(self, entries: list[int], distance: Bits, sign: int) -> list[int]:
        """The list whose entry i is entry `i + sign * distance` of this one, round and round."""
        for place, bit in enumerate(distance):
            step, selector = sign * (1 << place), self._affine.value((bit,))
            moved = entries[step:] + entries[:step]
            entries = [self._select(selector, *pair) for pair in zip(moved, entries, strict=True)]
        return entries

    def _select(self, bit: int, if_set: int, if_clear: int) -> int:
        self._selectors.add(bit)
        return self._values.select(bit, if_set, if_clear)

    def _tree(self, entries: _Table, index: Bits) -> int:
        if not index:
            return entries[0]
        if (entries, index) not in self._trees:
            half = len(entries) // 2
            low, high = (self._tree(part, index[:-1]) for part in (entries[:half], entries[half:]))
            if index[-1] >= ONE:
                low, high = high, low
            selector = self._affine.value((index[-1] - ONE,))
            self._trees[entries, index] = self._select(selector, high, low)
        return self._trees[entries, index]

    def _rule(self, entries: _Table) -> _Rule | None:
        parts, numbers = zip(*(split(self._affine.bits(entry)) for entry in entries), strict=True)
        common = tuple([frozenset.intersection(*bits) for bits in zip(*parts, strict=True)])
        columns: dict[tuple[_Reading | None, _Pattern, int], list[int]] = {}
        gates = self._values.circuit.gates
        for count, part in enumerate(parts):
            rest, met = xor(part, common), Counter[object]()
            for value in sorted({atom // MAX_WIDTH for bit in rest for atom in bit}):
                if value not in self._readings and gates[value].op is not Op.RANDOM:
                    return None
                reading, own = self._readings.get(value, (None, value))
                atoms = range(MAX_WIDTH * value, MAX_WIDTH * (value + 1))
                pattern = tuple(
                    [frozenset(a - atoms[0] for a in bit if a in atoms) for bit in rest]
                )
                met[reading, pattern] += 1
                column = columns.setdefault((reading, pattern, met[reading, pattern]), [])
                if len(column) < count:
                    return None
                column.append(own)
        terms = [_Term(reading, pattern, tuple(c)) for (reading, pattern, _), c in columns.items()]
        for reading, _, each in terms:
            if len(each) < len(entries) or not (
                reading or len({gates[v].width for v in each}) == 1
            ):
                return None
        return _Rule(common, numbers, terms)

    def _by_rule(self, rule: _Rule, index: Bits) -> int:
        bits = xor(rule.common, self._from_numbers(rule.numbers, len(rule.common), index))
        for reading, pattern, each in rule.terms:
            if reading is None:
                found = self._affine.bits(self._from_values(each, index))
            else:
                table, width, key = reading
                inner = xor(key, self._from_numbers(each, len(key), index))
                found = (
                    self._from_numbers(table, width, inner)
                    if width
                    else self._affine.bits(self.choose(table.__getitem__, inner))
                )
            added = [reduce(frozenset.__xor__, (found[b] for b in part), ZERO) for part in pattern]
            bits = xor(bits, tuple(added))
        return self._affine.value(bits)

    def _from_values(self, entries: _Table, index: Bits) -> int:
        value = self._tree(entries, index)
        if value not in entries:
            key, offset = split(index)
            self._readings.setdefault(value, (_Reading(entries, None, key), offset))
            self._affine.seal(value)
        return value

    def _from_numbers(self, table: _Table, width: int, index: Bits) -> Bits:
        """The bits of `table[index]`. An affine table needs no gate."""
        columns = [table[1 << place] ^ table[0] for place in range(len(index))]
        affine = [table[0]]
        for column in columns:
            affine += [number ^ column for number in affine]
        if tuple(affine) == table:
            bits = list(constant(table[0], width))
            for column, bit in zip(columns, index, strict=True):
                for place in ones(column):
                    bits[place] ^= bit
            return tuple(bits)
        value = self._values.lookup(self._affine.value(index), table, width, max(table))
        key, offset = split(index)
        self._readings[value] = _Reading(table, width, key), offset
        return self._affine.bits(value)

"""Guess which entry of an algorithm's trace each word of an extracted procedure is.

Both are run on one sample, and equal values are matched. Nothing here is trusted: EasyCrypt
proves each guess for all inputs. The traces are those of proofs/easycrypt/security/Recording.eca.
"""

import operator
import random
import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from maskproof.extraction.machine.targets import TARGETS
from maskproof.extraction.tools import Fault
from maskproof.verify.easycrypt.record import Procedure, Statement
from maskproof.verify.shipped.units import Unit

Words = list[int]
Entries = Iterator[tuple[object, int]]
"""The name of each entry in EasyCrypt, with its value."""

_MOST_STEPS = 100_000
_OPERATIONS: dict[str, Callable[..., int]] = {
    "copy": int,
    "xor": operator.xor,
    "and": operator.and_,
    "or": operator.or_,
    "not": operator.invert,
    "subtract": operator.sub,
    "zero": lambda: 0,
    "equal": lambda x, y: -(x == y),
}


def _isw(a: Words, b: Words, r: Words, multiply: bool) -> Entries:
    c = [x & y for x, y in zip(a, b, strict=True)] if multiply else list(a)
    for i in range(len(a)):
        yield f"Left {i}", a[i]
        if multiply:
            yield from [(f"Right {i}", b[i]), (f"Product {i} {i}", c[i])]
    for (i, j), word in zip(combinations(range(len(a)), 2), r, strict=False):
        c[i] ^= word
        yield from [(f"Mask {i} {j}", word), (f"Sum {i} {j + 1}", c[i])]
        if multiply:
            for name, left, right in ("Half", i, j), ("Whole", j, i):
                word ^= (product := a[left] & b[right])
                yield from [(f"Product {left} {right}", product), (f"{name} {i} {j}", word)]
        c[j] ^= word
        yield f"Sum {j} {i + 1}", c[j]


def _half(left: int, right: int) -> Words:
    return [left, right, left ^ right]


def _biryukov_and(a: Words, b: Words, _: Words) -> Entries:
    halves = [word for x in a for word in _half(x & b[0], x | ~b[1])]
    return enumerate([*a, *b, *halves, ~b[1], 0, ~0])


def _biryukov_or(a: Words, b: Words, _: Words) -> Entries:
    return enumerate([*a, *b, *_half(a[0] & b[0], a[0] | b[1]), *_half(a[1] | b[0], a[1] & b[1])])


def _goubin_b2a(a: Words, _: Words, r: Words) -> Entries:
    g, h = r[0], r[0] ^ a[1]
    first, second = (a[0] ^ g) - g, (a[0] ^ h) - h
    return enumerate(
        [*a, g, a[0] ^ g, first, first ^ a[0], h, a[0] ^ h, second, second ^ first ^ a[0]]
    )


_TRACES: dict[str, Callable[[Words, Words, Words], Entries]] = {
    "isw": partial(_isw, multiply=True),
    "isw_refresh": partial(_isw, multiply=False),
    "biryukov_and": _biryukov_and,
    "biryukov_or": _biryukov_or,
    "goubin_b2a": _goubin_b2a,
}


class _Run:
    """A procedure's variables. A counter holds a number of bytes."""

    def __init__(self, procedure: Procedure, inputs: dict[str, Words]) -> None:
        self._statements, self._width = procedure.statements, procedure.bits // 8
        self._arrays = {name: dict(enumerate(words)) for name, words in inputs.items()}
        self.words: dict[str, int] = {}

    def statements(self) -> Iterator[Statement]:
        """Those that are not control, as the loops reach them. The caller executes each."""
        ends, opened = {}, []
        for at, statement in enumerate(self._statements):
            if statement.operation == "while":
                opened.append(at)
            elif statement.operation == "end":
                ends[opened.pop()] = at
        return self._between(0, len(self._statements), ends)

    def _between(self, at: int, stop: int, ends: dict[int, int]) -> Iterator[Statement]:
        while at < stop:
            statement = self._statements[at]
            if at not in ends:
                yield statement
                at += 1
            elif self.words[statement.names[0]] < int(statement.names[1]):
                yield from self._between(at + 1, ends[at], ends)
            else:
                at = ends[at] + 1

    def execute(self, statement: Statement) -> None:
        """Raises `KeyError` if it reads what nothing has written."""
        operation, (target, *operands) = statement.operation, statement.names
        arrays, words = self._arrays, self.words
        if operation == "undefine":
            arrays[target] = {}
        elif operation == "point":
            arrays[target] = arrays[operands[0]]
        elif operation == "store":
            arrays[target] = arrays[operands[0]] | {self._index(operands[1]): words[operands[2]]}
        elif operation == "load":
            words[target] = arrays[operands[0]][self._index(operands[1])]
        elif operation == "count":
            words[target] = sum(int(x) if x.isdigit() else words[x] for x in operands)
        else:
            words[target] = _OPERATIONS[operation](*(words[x] for x in operands))

    def _index(self, name: str) -> int:
        return int(name) if name.isdigit() else self.words[name] // self._width


def entries(procedure: Procedure, algorithm: str, shares: int) -> list[str]:
    """The entry for each word that it assigns. Raises `Fault` if one has none."""
    if algorithm not in _TRACES:
        raise Fault(f"{algorithm} has no recorded trace; these do: {', '.join(_TRACES)}")
    source = random.Random(0)
    a, b, r = ([source.getrandbits(256) for _ in range(n)] for n in (shares, shares, shares**2))
    known = {value: str(name) for name, value in _TRACES[algorithm](a, b, r)}
    run, found = _Run(procedure, {"a": a, "b": b, "r": r, "c": []}), []
    for step, statement in enumerate(run.statements()):
        if step == _MOST_STEPS:
            raise Fault(f"it runs for more than {_MOST_STEPS} statements")
        try:
            run.execute(statement)
            if statement.word:
                found.append(known[run.words[statement.word]])
        except KeyError:
            raise Fault(f"the trace of {algorithm} does not cover `{statement.text}`") from None
    return found


def recorded_theory(text: str, routine: Unit) -> str:
    """An extraction that records its words, and `entries`, which says what they should be."""
    algorithm = routine.reference or routine.name
    try:
        procedure = Procedure(text, 32 * TARGETS[routine.target].lanes)
        found = entries(procedure, algorithm, routine.shares)
    except Fault as fault:
        raise Fault(f"{routine.id}: {fault}") from None
    listed = textwrap.fill("; ".join(reversed(found)), 78)
    return f"{procedure.recording()}\nrequire import Wires.\n\nop entries = [\n{listed}\n].\n"

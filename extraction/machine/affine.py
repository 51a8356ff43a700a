"""The bits of values as XORs of other bits, which shows what two indices have in common."""

from functools import reduce

from maskproof.extraction.circuit.bitflow import ones
from maskproof.extraction.machine.values import Values
from maskproof.reference.ops import LINEAR_MAPS, MAX_WIDTH, Op, compute

Bit = frozenset[int]
"""An XOR of atoms. Bit b of the value v is the atom `MAX_WIDTH * v + b`, and -1 is the constant."""
Bits = tuple[Bit, ...]

ZERO: Bit = frozenset()
ONE: Bit = frozenset({-1})
_MAX_ATOMS = 32  # a value with longer sums is not looked into, which keeps the time linear


def constant(number: int, width: int) -> Bits:
    return tuple([ONE if number >> bit & 1 else ZERO for bit in range(width)])


def xor(first: Bits, second: Bits) -> Bits:
    return tuple([a ^ b for a, b in zip(first, second, strict=True)])


def split(bits: Bits) -> tuple[Bits, int]:
    """The bits without their constant terms, and the number that those make."""
    number = sum(1 << place for place, bit in enumerate(bits) if bit >= ONE)
    return tuple([bit - ONE for bit in bits]), number


class Affine:
    """Turns values into bits and back."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self._bits: dict[int, Bits] = {}
        self._built: dict[Bits, int] = {}
        self._sums: dict[Bits, tuple[Bits, int]] = {}

    def bits(self, root: int) -> Bits:
        """The bits of a value, lowest first."""
        gates, known, pending = self._values.circuit.gates, self._bits, [root]
        while pending:
            value = pending.pop()
            if value in known:
                continue
            is_affine = self._is_affine(value)
            if is_affine and (missing := [v for v in gates[value].operands if v not in known]):
                pending += value, *missing
                continue
            bits = self._of_gate(value) if is_affine else ()
            known[value] = bits if bits and max(map(len, bits)) <= _MAX_ATOMS else self._own(value)
        return known[root]

    def summands(self, bits: Bits) -> tuple[Bits, int]:
        """Other bits and a number, of which these bits are the sum, modulo 2 to their count."""
        if bits not in self._sums:
            values, rest, number = self._values, bits, 0
            value = max(bits[0], default=0) // MAX_WIDTH
            if value >= 0 and values.circuit.gates[value].op in (Op.ADD, Op.SUB):
                op, _, (a, b), _ = values.circuit.gates[value]
                a, b = (b, a) if op is Op.ADD and values.known[a] is not None else (a, b)
                if (known := values.known[b]) is not None and bits == self.bits(value)[: len(bits)]:
                    rest = self.bits(a)[: len(bits)]
                    rest, number = self._sums.get(rest, (rest, 0))  # as a counter goes on
                    number += known if op is Op.ADD else -known
            self._sums[bits] = rest, number
        return self._sums[bits]

    def seal(self, value: int) -> None:
        """From now on, take the bits of a value as atoms."""
        self._bits[value] = self._own(value)

    def _is_affine(self, value: int) -> bool:
        op, _, operands, _ = self._values.circuit.gates[value]
        if op in (Op.AND, Op.OR):
            return any(self._values.known[operand] is not None for operand in operands)
        return op in (Op.CONST, Op.XOR, Op.NOT) or op in LINEAR_MAPS

    def _own(self, value: int) -> Bits:
        possible, first = self._values.possible(value), MAX_WIDTH * value
        places = range(self._values.width[value])
        return tuple([frozenset({first + bit}) if possible >> bit & 1 else ZERO for bit in places])

    def _of_gate(self, value: int) -> Bits:
        op, width, operands, parameter = self._values.circuit.gates[value]
        if op is Op.CONST:
            return constant(compute(op, width, 0, 0, parameter), width)
        a, b = self._bits[operands[0]], self._bits[operands[-1]]
        if op is Op.XOR:
            return xor(a, b)
        if op is Op.NOT:
            return xor(a, constant(-1, width))
        if op in (Op.AND, Op.OR):
            if self._values.known[operands[0]] is not None:
                a, b = b, a
            neutral = ONE if op is Op.AND else ZERO
            return tuple([x if y == neutral else y for x, y in zip(a, b, strict=True)])
        result = [ZERO] * width
        for source, bit in enumerate(a):
            for place in ones(compute(op, width, 1 << source, 0, parameter) if bit else 0):
                result[place] ^= bit
        return tuple(result)

    def value(self, bits: Bits) -> int:
        """A value with these bits."""
        if bits not in self._built:
            values, width = self._values, len(bits)
            rest, number = split(bits)
            columns: dict[int, list[int]] = {}
            for place, bit in enumerate(rest):
                for atom in bit:
                    value, source = divmod(atom, MAX_WIDTH)
                    columns.setdefault(value, [0] * values.width[value])[source] |= 1 << place
            terms = [self._image(value, columns[value], width) for value in sorted(columns)]
            self._built[bits] = reduce(values.xor, [*terms, values.const(number, width)])
        return self._built[bits]

    def _image(self, value: int, columns: list[int], width: int) -> int:
        """A linear map of a value, written as a shift and a mask if it is one."""
        values = self._values
        moves = {(column, source) for source, column in enumerate(columns) if column}
        distance = min(column.bit_length() - 1 - source for column, source in moves)
        if any(
            column.bit_count() > 1 or column.bit_length() - 1 - at != distance
            for column, at in moves
        ):
            return values.linear(value, tuple(columns), width)
        moved = values.resize(values.shr(value, max(-distance, 0)), width)
        return values.and_(values.shl(moved, max(distance, 0)), values.const(sum(columns), width))

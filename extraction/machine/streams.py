"""Buffers of randoms through which rejection loops advance by an unknown number of passes.

The count of a loop's rejections is a public symbol, which is 0 on the path that is followed. That
path stands for the others only while the rest of the buffer is read at positions that move with it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from maskproof.extraction.machine.paths import Unfollowed
from maskproof.extraction.machine.values import Values
from maskproof.reference.ops import Op, compute

WIDTH = 32  # Narrower numbers wrap around too soon to count as positions.
_MODULUS = 1 << WIDTH
_KEPT = tuple(1 << bit for bit in range(WIDTH))

Slopes = dict[int, int]
"""By how much a number grows with each count, modulo 2^32."""


class Line(NamedTuple):
    number: int  # while all counts are 0
    slopes: Slopes


@dataclass
class _Part:
    """The randoms from one loop's first draw to the next loop's."""

    span: range
    slopes: Slopes


class Streams:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._lines: dict[int, Line | None] = {}
        self.parts: list[_Part] = []
        self.slopes: Slopes = {}  # of the address that the current instruction uses

    def add_count(self, count: int) -> None:
        self._lines[count] = Line(0, {count: 1})

    def advance(self, span: range, count: int, stride: int) -> None:
        """From now on, these randoms lie `stride` bytes further for each rejection."""
        parts, slopes = [], {}
        for part in self.parts:
            if span.start in part.span:
                slopes = part.slopes
                part = _Part(range(part.span.start, span.start), slopes)
            parts.append(part)
        self.parts = [*parts, _Part(span, slopes | {count: stride})]

    def check(self, address: int, size: int) -> None:
        """Refuse an access that would reach other data after a rejection."""
        end = address + size
        met = [part for part in self.parts if address < part.span.stop and part.span.start < end]
        if not (met or self.slopes):
            return
        if not any(
            address in p.span and end - 1 in p.span and p.slopes == self.slopes for p in met
        ):
            raise Unfollowed(
                "which word it reaches depends on how often a loop has rejected a random"
                + ("" if met else "; if it reads past the randoms, declare more of them")
            )

    def line(self, root: int) -> Line | None:
        """A value as a number plus multiples of the counts, if it is one."""
        gates, lines, pending = self._values.circuit.gates, self._lines, [root]
        while pending:
            if (value := pending.pop()) in lines:
                continue
            operands = () if self._values.secret[value] else gates[value].operands
            if missing := [operand for operand in operands if operand not in lines]:
                pending += value, *missing
            else:
                lines[value] = self._line(value, [lines[operand] for operand in operands])
        return lines[root]

    def _line(self, value: int, below: list[Line | None]) -> Line | None:
        values = self._values
        op, width, operands, parameter = values.circuit.gates[value]
        if (number := values.known[value]) is not None:
            return Line(number, {})
        if not below or below[0] is None or below[-1] is None or width < WIDTH:
            return None
        match op, parameter:
            case Op.ADD, _:
                factors = 1, 1
            case Op.XOR, _ if not values.possible(operands[0]) & values.possible(operands[1]):
                factors = 1, 1
            case Op.SUB, _:
                factors = 1, -1
            case Op.SHL, int(distance):
                factors = 1 << distance, 0
            case Op.RESIZE, _:
                factors = 1, 0
            case Op.LINEAR, tuple(columns) if tuple(c % _MODULUS for c in columns) == _KEPT:
                factors = 1, 0  # an extension of the sign
            case _:
                return None
        (a, first), (b, second) = below[0], below[-1]
        slopes = {
            count: slope
            for count in first | second
            if (
                slope := (factors[0] * first.get(count, 0) + factors[1] * second.get(count, 0))
                % _MODULUS
            )
        }
        return Line(compute(op, width, a, b, parameter), slopes)

"""Bounds on values that their bits do not show, such as that a remainder is below its divisor.

A value is written as a sum of rational multiples of unknowns, to which it is congruent modulo 2 to
its width. A shift to the right is a division less an unknown fraction. In `x - n * (x * m >> k)`,
with m / 2^k close to 1 / n, the multiples of x then all but cancel, and the fraction is left.
"""

import math
from fractions import Fraction

from maskproof.extraction.machine.values import Values
from maskproof.reference.ops import Op

_MAX_UNKNOWNS = 16  # a value with more is not looked into, which keeps the time linear
_Unknown = tuple[int, Fraction]
"""A number from 0 up to a bound, named after a value."""
_Sum = dict[_Unknown | None, Fraction]
"""The factor of each unknown, and under None the constant term."""


def _added(first: _Sum, second: _Sum, factor: Fraction | int) -> _Sum:
    total = {
        key: first.get(key, 0) + factor * second.get(key, Fraction()) for key in first | second
    }
    return {key: part for key, part in total.items() if part}


def _bounds(total: _Sum) -> tuple[int, int]:
    """The least and the greatest integer that a sum can be."""
    reaches = [factor * key[1] for key, factor in total.items() if key]
    constant = total.get(None, Fraction())
    low, high = sum(each for each in reaches if each < 0), sum(each for each in reaches if each > 0)
    return math.ceil(constant + low), math.floor(constant + high)


class Ranges:
    def __init__(self, values: Values, bounds: dict[int, int]) -> None:
        """`bounds` gets the greatest number of each value that is below what its bits allow."""
        self._values, self._found = values, bounds
        self._sums: dict[int, _Sum] = {}

    def of(self, root: int) -> tuple[int, int]:
        """A least and a greatest number for a value."""
        values, sums, pending = self._values, self._sums, [root]
        while pending:
            if (value := pending.pop()) in sums:
                continue
            operands = values.circuit.gates[value].operands if self._is_linear(value) else ()
            if missing := [operand for operand in operands if operand not in sums]:
                pending += value, *missing
                continue
            total = self._sum(value) if operands else self._own(value)
            sums[value] = total if len(total) <= _MAX_UNKNOWNS else self._own(value)
            if (high := _bounds(self._exact(value))[1]) < values.possible(value) >> 1:
                self._found[value] = high
                # A remainder starts afresh, since its sum may lie a little below zero.
                is_difference = values.circuit.gates[value].op is Op.SUB
                if is_difference and 2 * high < _bounds(self._exact(operands[0]))[1]:
                    sums[value] = {(value, Fraction(high)): Fraction(1)}
        return _bounds(self._exact(root))

    def _is_linear(self, value: int) -> bool:
        op, _, operands, _ = self._values.circuit.gates[value]
        if op is Op.XOR:
            return not self._values.possible(operands[0]) & self._values.possible(operands[1])
        return op in (Op.ADD, Op.SUB, Op.SHL, Op.SHR, Op.RESIZE, Op.LINEAR, Op.AND)

    def _own(self, value: int) -> _Sum:
        if (number := self._values.known[value]) is not None:
            return {None: Fraction(number)}
        return {(value, Fraction(self._values.possible(value))): Fraction(1)}

    def _exact(self, value: int) -> _Sum:
        """A sum that is the value itself, and not just congruent to it."""
        total, width = self._sums[value], self._values.width[value]
        low, high = _bounds(total)
        if low >> width != high >> width:
            return self._own(value)
        return _added(total, {None: Fraction(low >> width << width)}, -1)

    def _sum(self, value: int) -> _Sum:
        op, width, operands, parameter = self._values.circuit.gates[value]
        a, b = operands[0], operands[-1]
        if isinstance(parameter, tuple):  # a linear map may keep a small number, as extensions do
            used = parameter[: _bounds(self._exact(a))[1].bit_length()]
            is_kept = all(column == 1 << bit for bit, column in enumerate(used))
            return self._exact(a) if is_kept else self._own(value)
        if op is Op.RESIZE:
            return self._exact(a) if width > self._values.width[a] else self._sums[a]
        if op is Op.SHL:
            return _added({}, self._sums[a], 1 << parameter)
        if op is Op.SHR:
            return self._shifted(a, parameter)
        if op is Op.AND:  # it may clear the low bits
            mask = self._values.known[b] or 0
            low = (mask & -mask).bit_length() - 1
            if mask and not self._values.possible(a) >> low << low & ~mask:
                return _added({}, self._shifted(a, low), 1 << low)
            return self._own(value)
        return _added(self._sums[a], self._sums[b], -1 if op is Op.SUB else 1)

    def _shifted(self, value: int, distance: int) -> _Sum:
        unit = Fraction(1, 1 << distance)
        # The negative name keeps the fraction apart from the value as an unknown of its own.
        return _added({(~value, 1 - unit): Fraction(-1)}, self._exact(value), unit)

"""Python's integers on symbols, so that an unmasked function keeps its exact meaning."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NoReturn

from maskproof.verify.equivalence.bits import ONE, ZERO, Bit, Bits, constant

MAX_BITS = 4096


class NotSymbolic(BaseException):
    """The function did something that needs a number. It is not one for the function to catch."""


class Integer:
    """An integer of unbounded size in two's complement, whose last bit repeats for ever."""

    def __init__(self, bits: Bits, digits: Sequence[Bit]) -> None:
        end = len(digits)
        while end > 1 and digits[end - 1] == digits[end - 2]:
            end -= 1
        if end > MAX_BITS:
            raise NotSymbolic(f"computes a number of more than {MAX_BITS} bits")
        bits.tick()
        bits.spend(end)
        self._bits, self._digits = bits, list(digits[:end])

    def low(self, count: int) -> list[Bit]:
        """The lowest bits."""
        return self._digits[:count] + self._digits[-1:] * (count - len(self._digits))

    def like(self, other: object) -> Integer:
        """A number or another symbol, as a symbol."""
        if isinstance(other, Integer):
            return other
        if not isinstance(other, int):
            raise NotSymbolic(f"computes with a {type(other).__name__}")
        return Integer(self._bits, constant(other, min(other.bit_length(), MAX_BITS + 1) + 1))

    def _aligned(self, other: object, more: int = 0) -> tuple[list[Bit], list[Bit]]:
        second = self.like(other)
        count = max(len(self._digits), len(second._digits)) + more
        return self.low(count), second.low(count)

    def _bitwise(self, operation: Callable[[Bit, Bit], Bit], other: object) -> Integer:
        return Integer(self._bits, list(map(operation, *self._aligned(other))))

    def __xor__(self, other: object) -> Integer:
        return self._bitwise(self._bits.xor, other)

    def __and__(self, other: object) -> Integer:
        return self._bitwise(self._bits.and_, other)

    def __or__(self, other: object) -> Integer:
        return self._bitwise(self._bits.or_, other)

    def __add__(self, other: object) -> Integer:
        return Integer(self._bits, self._bits.add(*self._aligned(other, 1)))

    def __mul__(self, other: object) -> Integer:
        *digits, sign = self.like(other)._digits
        total = -((self & Integer(self._bits, [sign])) << len(digits))
        for distance, digit in enumerate(digits):
            total += (self & Integer(self._bits, [digit])) << distance
        return total

    __rxor__, __rand__, __ror__, __radd__, __rmul__ = __xor__, __and__, __or__, __add__, __mul__

    def __invert__(self) -> Integer:
        return self ^ -1

    def __sub__(self, other: object) -> Integer:
        return Integer(self._bits, self._bits.add(*self._aligned(~self.like(other), 1), ONE))

    def __rsub__(self, other: object) -> Integer:
        return self.like(other) - self

    def __neg__(self) -> Integer:
        return 0 - self

    def __lshift__(self, distance: object) -> Integer:
        return Integer(self._bits, [ZERO] * _distance(distance) + self._digits)

    def __rshift__(self, distance: object) -> Integer:
        return Integer(self._bits, self._digits[_distance(distance) :] or self._digits[-1:])

    def __mod__(self, divisor: object) -> Integer:
        return self & (1 << _logarithm(divisor)) - 1

    def __floordiv__(self, divisor: object) -> Integer:
        return self >> _logarithm(divisor)

    def __index__(self) -> NoReturn:
        raise NotSymbolic("uses a secret as an index or converts it")

    def _compare(self, *_: object) -> NoReturn:
        raise NotSymbolic("branches on a secret or compares it")

    __bool__ = __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _compare


def _distance(distance: object) -> int:
    if not isinstance(distance, int) or not 0 <= distance <= MAX_BITS:
        raise NotSymbolic("shifts by a secret or by a very large distance")
    return distance


def _logarithm(divisor: object) -> int:
    if not isinstance(divisor, int) or divisor < 1 or divisor & divisor - 1:
        raise NotSymbolic("divides by something other than a constant power of two")
    return divisor.bit_length() - 1

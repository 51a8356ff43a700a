"""Python's integers on symbols, so that an unmasked function keeps its exact meaning."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NoReturn

from maskproof.verify.logic.bits import ONE, ZERO, Bit, Bits, constant

MAX_BITS = 4096


class NotSymbolic(Exception):
    """The function did something that needs a number."""


class Integer:
    """An integer of unbounded size in two's complement, whose last bit repeats for ever."""

    def __init__(
        self, bits: Bits, digits: Sequence[Bit], refusals: list[str] | None = None
    ) -> None:
        """`refusals` gets the cause of each `NotSymbolic`, since the function may catch it."""
        self._refusals = [] if refusals is None else refusals
        end = len(digits)
        while end > 1 and digits[end - 1] == digits[end - 2]:
            end -= 1
        if end > MAX_BITS:
            self._refuse(f"computes a number of more than {MAX_BITS} bits")
        bits.tick()
        bits.spend(end)
        self._bits, self._digits = bits, list(digits[:end])

    def _of(self, digits: Sequence[Bit]) -> Integer:
        return Integer(self._bits, digits, self._refusals)

    def _refuse(self, cause: str) -> NoReturn:
        self._refusals.append(cause)
        raise NotSymbolic(cause)

    def low(self, count: int) -> list[Bit]:
        """The lowest bits."""
        return self._digits[:count] + self._digits[-1:] * (count - len(self._digits))

    def like(self, other: object) -> Integer:
        """A number or another symbol, as a symbol."""
        if isinstance(other, Integer):
            return other
        if not isinstance(other, int):
            self._refuse(f"computes with a {type(other).__name__}")
        return self._of(constant(other, min(other.bit_length(), MAX_BITS + 1) + 1))

    def _aligned(self, other: object, more: int = 0) -> tuple[list[Bit], list[Bit]]:
        second = self.like(other)
        count = max(len(self._digits), len(second._digits)) + more
        return self.low(count), second.low(count)

    def _bitwise(self, operation: Callable[[Bit, Bit], Bit], other: object) -> Integer:
        return self._of(list(map(operation, *self._aligned(other))))

    def __xor__(self, other: object) -> Integer:
        return self._bitwise(self._bits.xor, other)

    def __and__(self, other: object) -> Integer:
        return self._bitwise(self._bits.and_, other)

    def __or__(self, other: object) -> Integer:
        return self._bitwise(self._bits.or_, other)

    def __add__(self, other: object) -> Integer:
        return self._of(self._bits.add(*self._aligned(other, 1)))

    def __mul__(self, other: object) -> Integer:
        *digits, sign = self.like(other)._digits
        total = -((self & self._of([sign])) << len(digits))
        for distance, digit in enumerate(digits):
            total += (self & self._of([digit])) << distance
        return total

    __rxor__, __rand__, __ror__, __radd__, __rmul__ = __xor__, __and__, __or__, __add__, __mul__

    def __invert__(self) -> Integer:
        return self ^ -1

    def __sub__(self, other: object) -> Integer:
        return self._of(self._bits.add(*self._aligned(~self.like(other), 1), ONE))

    def __rsub__(self, other: object) -> Integer:
        return self.like(other) - self

    def __neg__(self) -> Integer:
        return 0 - self

    def __lshift__(self, distance: object) -> Integer:
        return self._of([ZERO] * self._distance(distance) + self._digits)

    def __rshift__(self, distance: object) -> Integer:
        return self._of(self._digits[self._distance(distance) :] or self._digits[-1:])

    def __mod__(self, divisor: object) -> Integer:
        return self & (1 << self._logarithm(divisor)) - 1

    def __floordiv__(self, divisor: object) -> Integer:
        return self >> self._logarithm(divisor)

    def __index__(self) -> NoReturn:
        self._refuse("uses a secret as an index or converts it")

    def _compare(self, *_: object) -> NoReturn:
        self._refuse("branches on a secret or compares it")

    __bool__ = __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _compare

    def _distance(self, distance: object) -> int:
        if not isinstance(distance, int) or not 0 <= distance <= MAX_BITS:
            self._refuse("shifts by a secret or by a very large distance")
        return distance

    def _logarithm(self, divisor: object) -> int:
        if not isinstance(divisor, int) or divisor < 1 or divisor & divisor - 1:
            self._refuse("divides by something other than a constant power of two")
        return divisor.bit_length() - 1

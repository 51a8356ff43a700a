"""Vectors of shares, for the algorithms that treat all shares alike."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import starmap
from operator import and_, xor
from typing import Protocol, Self

from maskproof.reference.gadget import Rand
from maskproof.reference.word import Word


class Vector(Protocol):
    """One lane for each share. Operators act lane by lane."""

    def __xor__(self, other: Self, /) -> Self: ...

    def __and__(self, other: Self, /) -> Self: ...

    def rot(self, distance: int, /) -> Self:
        """The vector whose lane p is lane p - distance of this one."""


class Lanes(list[Word]):
    """A vector with one word in each lane, so that a rotation only renames wires.

    No loop variable here holds a word: in the transition model it would join neighbouring lanes.
    """

    @classmethod
    def random(cls, count: int, rand: Rand) -> Lanes:
        return cls(rand() for _ in range(count))

    def __xor__(self, other: Iterable[Word], /) -> Lanes:
        return Lanes(starmap(xor, zip(self, other, strict=True)))

    def __and__(self, other: Iterable[Word], /) -> Lanes:
        return Lanes(starmap(and_, zip(self, other, strict=True)))

    def rot(self, distance: int, /) -> Lanes:
        return Lanes(self[(lane - distance) % len(self)] for lane in range(len(self)))

"""Bits as polynomials over GF(2) in uniform random bits, for cones too deep for a decision diagram.

If a bit is `r ^ f`, where f does not involve r, then putting `r ^ f` for r everywhere permutes the
tapes. No probability changes, and the bit becomes `r`. Doing so before each product keeps the
polynomials of masked code small, however deep it is: old masks cancel and drop out.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

MAX_TERMS = 1 << 15  # of one polynomial, and of the pairs in one product

Term = frozenset[int]


class TooManyTerms(Exception):
    """A polynomial outgrew `MAX_TERMS`."""


class Polynomial:
    """An XOR of ANDs of numbered variables."""

    def __init__(self, terms: Iterable[Term] = ()) -> None:
        self.terms = frozenset(terms)
        if len(self.terms) > MAX_TERMS:
            raise TooManyTerms

    @classmethod
    def variable(cls, number: int) -> Polynomial:
        return cls([frozenset({number})])

    @cached_property
    def variables(self) -> frozenset[int]:
        return frozenset().union(*self.terms)

    def __xor__(self, other: Polynomial) -> Polynomial:
        return Polynomial(self.terms ^ other.terms) if self.terms else other

    def __and__(self, other: Polynomial) -> Polynomial:
        if len(self.terms) * len(other.terms) > MAX_TERMS:
            raise TooManyTerms
        terms: set[Term] = set()
        for first in self.terms:
            for second in other.terms:
                terms ^= {first | second}
        return Polynomial(terms)

    def __invert__(self) -> Polynomial:
        return self ^ ONE

    def __or__(self, other: Polynomial) -> Polynomial:
        return self ^ other ^ (self & other)

    def ite(self, then: Polynomial, otherwise: Polynomial) -> Polynomial:
        return otherwise ^ (self & (then ^ otherwise))

    def added_variables(self) -> frozenset[int]:
        """Those that are a term, and in no other. With any of them, the bit is uniform."""
        return self.variables.difference(*(term for term in self.terms if len(term) > 1))

    def substituted(self, number: int, value: Polynomial) -> Polynomial:
        """The polynomial with `value` in place of a variable."""
        changed = [term for term in self.terms if number in term]
        factor = Polynomial(term - {number} for term in changed)
        product = value if factor.terms == ONE.terms else factor & value
        return Polynomial(self.terms.difference(changed)) ^ product


ZERO, ONE = Polynomial(), Polynomial([frozenset()])

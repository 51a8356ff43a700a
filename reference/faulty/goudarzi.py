"""Faulty variants from Goudarzi, Journault, Rivain and Standaert (COSADE 2018).

The code is CryptoExperts/bitslice-masking-multiplication at 9af21a8.
"""

from collections.abc import Callable
from functools import reduce
from itertools import combinations
from operator import xor

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.word import Word

_EVEN = range(2, 1025, 2)

_Step = Callable[..., Word]
"""Given c[i], a random and the terms of one line of BBP+, the new c[i]."""


@gadget()
def faulty_isw_printed(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """ISW with line 9 of Algorithm 1 as printed. The product is right, but the randoms cancel."""
    c = [a[i] & b[i] for i in range(len(a))]
    for i, j in combinations(range(len(a)), 2):
        r = rand()
        c[i] = c[i] ^ r ^ (r ^ (a[i] & b[j]) ^ (a[j] & b[i]))
    return c


def _branch_free(a: Sharing, b: Sharing, rand: Rand, in_row: _Step, last: _Step) -> Sharing:
    """Algorithms 3 and 4, which add each correction to c[j] as soon as it is drawn."""
    n = len(a)
    c = [a[i] & b[i] for i in range(n)]
    s = {j: rand() for j in range(2, n, 2)}

    def crossed(i: int, j: int) -> tuple[Word, Word]:
        return a[i] & b[j], a[j] & b[i]

    def row(i: int, lowest: int) -> None:
        for j in range(n - 1, lowest - 1, -2):
            r = rand()
            c[i] = in_row(c[i], r, *crossed(i, j), s[j - 1], *crossed(i, j - 1))
            c[j] ^= r

    for i in range(0, n, 2):
        r = rand()
        row(i, i + 3)
        c[i] = last(c[i], r, *crossed(i, i + 1))
        row(i + 1, i + 3)
        c[i + 1] ^= r
    return c


def _one_by_one(*terms: Word) -> Word:
    return reduce(xor, terms)


def _line_first(total: Word, *terms: Word) -> Word:
    return total ^ reduce(xor, terms)


@gadget(shares=_EVEN)
def faulty_bbp_printed(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """Branch-free BBP+, without the inner brackets of Algorithm 4. Not NI from 4 shares."""
    return _branch_free(a, b, rand, _line_first, _line_first)


@gadget(shares=_EVEN)
def faulty_bbp_printed_brackets(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """Branch-free BBP+, with those brackets. From 4 shares, n/2 probes break it."""

    def in_row(total: Word, r: Word, p: Word, q: Word, s: Word, u: Word, v: Word) -> Word:
        return total ^ (r ^ (p ^ q) ^ s ^ (u ^ v))

    return _branch_free(a, b, rand, in_row, _line_first)


@gadget(shares=_EVEN)
def faulty_bbp_code_looped(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """The looped BBP+ routine, which adds two products before their random. Leaks at 2 shares."""
    rand()  # the routine draws s[0], and never uses it
    return _branch_free(a, b, rand, _one_by_one, lambda total, r, p, q: total ^ p ^ q ^ r)


@gadget(shares=(2, 4, 8))
def faulty_bbp_code_unrolled(a: Sharing, b: Sharing, rand: Rand, repaired: bool = False) -> Sharing:
    """The unrolled BBP+ routines. The product is wrong at 4 shares, and 8 shares are not NI.

    `repaired` puts the right random into the last share of the 4-share routine.
    """
    if len(a) != 4:
        return _branch_free(a, b, rand, _one_by_one, _one_by_one)
    r = [rand() for _ in range(4)]

    def crossed(total: Word, i: int, j: int) -> Word:
        return total ^ (a[i] & b[j]) ^ (a[j] & b[i])

    return [
        crossed(crossed((a[0] & b[0]) ^ r[0], 0, 3) ^ r[1], 0, 2),
        crossed(crossed((a[1] & b[1]) ^ r[2], 1, 3) ^ r[1], 1, 2),
        crossed((a[2] & b[2]) ^ r[3], 2, 3),
        crossed((a[3] & b[3]) ^ r[3] ^ r[2] ^ r[0 if repaired else 1], 1, 0),
    ]

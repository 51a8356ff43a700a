"""Masked products in GF(4), GF(16) and GF(256), at any order. A probe reads one field element.

Algorithm numbers are those of Wang, Vadnala, Großschädl and Xu (CT-RSA 2015).
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from maskproof.reference.field import barrett_mul16, barrett_mul256, multiply, power, require_width
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.multiplication import compress
from maskproof.reference.refresh import isw_refresh
from maskproof.reference.word import Word


def sec_power(x: Sharing, exponent: int) -> Sharing:
    """x^exponent for a power of two, share by share."""
    return [power(share, exponent) for share in x]


@gadget(word=8)
def sec_mult(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """The field product a * b by Rivain and Prouff (CHES 2010; Algorithm 1). SNI.

    It takes n^2 products and n(n-1)/2 randoms. The two sharings must be independent.
    """
    return compress(len(a), lambda i, j: multiply(a[i], b[j]), rand)


@gadget(word=8)
def sec_mult_barrett(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """`sec_mult` in GF(16) or GF(256), with each step of Barrett's reduction on a wire."""
    product = barrett_mul16 if a[0].width == 4 else barrett_mul256
    return compress(len(a), lambda i, j: product(a[i], b[j]), rand)


def _spread(y: Sharing, cross: Callable[[int, int, Word, Word], Word], rand: Rand) -> Sharing:
    """Add each pair's cross term to y. `cross(i, j, r, s)` gives it under the mask r."""
    for i, j in combinations(range(len(y)), 2):
        r, s = rand(), rand()
        w = cross(i, j, r, s)
        y[i] ^= r
        y[j] ^= w
    return y


def sec_h_with(x: Sharing, rand: Rand, exponent: int, total: Callable[..., Word]) -> Sharing:
    """`sec_h`, where `total` XORs a pair's random and its four products in some order."""
    g = sec_power(x, exponent)

    def cross(i: int, j: int, r: Word, s: Word) -> Word:
        # x[i] meets x[j] only through the two halves s and x[j] ^ s.
        u = x[j] ^ s
        return total(
            r,
            multiply(x[i], power(s, exponent)),
            multiply(s, g[i]),
            multiply(x[i], power(u, exponent)),
            multiply(u, g[i]),
        )

    return _spread([multiply(a, b) for a, b in zip(x, g, strict=True)], cross, rand)


@gadget(word=8)
def sec_h(x: Sharing, rand: Rand, exponent: int = 2) -> Sharing:
    """x * x^exponent from one sharing (Coron, Prouff, Rivain, Roche, FSE 2013; Algorithm 2). SNI.

    The exponent is a power of two. It takes 2n^2 - n products and n(n-1) randoms.
    """
    # The random goes first: the four products alone add up to a function of x[i] and x[j].
    return sec_h_with(x, rand, exponent, lambda r, a, b, c, d: r ^ a ^ b ^ c ^ d)


@gadget(word=8)
def sec_h_grouped(x: Sharing, rand: Rand, exponent: int = 2) -> Sharing:
    """`sec_h` with its products summed in pairs, as in the paper's text. SNI."""
    return sec_h_with(x, rand, exponent, lambda r, a, b, c, d: (r ^ (a ^ b)) ^ (c ^ d))


@cache
def _table(width: int, exponent: int) -> tuple[int, ...]:
    elements = (Word(value, width) for value in range(1 << width))
    return tuple(int(multiply(x, power(x, exponent))) for x in elements)


@gadget(word=4)
def sec_h_table(x: Sharing, rand: Rand, exponent: int = 2) -> Sharing:
    """`sec_h` with a table of h(x) = x * x^exponent in place of products. SNI."""

    def h(value: Word) -> Word:
        return value.lookup(_table(value.width, exponent))

    def cross(i: int, j: int, r: Word, s: Word) -> Word:
        u = x[i] ^ s
        return r ^ h(u) ^ h(x[j] ^ s) ^ h(u ^ x[j]) ^ h(s)

    return _spread([h(share) for share in x], cross, rand)


@gadget(word=8)
def sec_h_refreshed(x: Sharing, rand: Rand) -> Sharing:
    """x^3 by the ISW refresh and `sec_mult`, the other way to multiply x by its square. SNI."""
    return sec_mult(isw_refresh(sec_power(x, 2), rand), x, rand)


@gadget(word=4)
def sec_inv4(x: Sharing, rand: Rand) -> Sharing:
    """x^14, the inverse in GF(16) (Algorithm 4). SNI, with 3n(n-1)/2 randoms."""
    require_width(x[0], 4)
    w = sec_power(x, 2)
    return sec_mult(sec_power(sec_h(x, rand), 4), w, rand)

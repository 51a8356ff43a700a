"""Masked ANDs for software, at any order, that work through the matrix of share products."""

from collections.abc import Callable
from itertools import combinations

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.refresh import isw_refresh, simple_refresh
from maskproof.reference.word import Word

_POWERS_OF_TWO = tuple(1 << exponent for exponent in range(11))


def compress(shares: int, product: Callable[[int, int], Word], rand: Rand) -> Sharing:
    """ISW's sharing of the sum of all `product(i, j)`. It asks for each product once."""
    c = [product(i, i) for i in range(shares)]
    for i, j in combinations(range(shares), 2):
        r = rand()
        # The random goes first: the bare sum of the products depends on two shares of each input.
        w = r ^ product(i, j) ^ product(j, i)
        c[i] ^= r
        c[j] ^= w
    return c


@gadget()
def isw(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by Ishai, Sahai and Wagner (CRYPTO 2003). SNI.

    It takes n(n-1)/2 randoms. The two sharings must be independent.
    """
    return compress(len(a), lambda i, j: a[i] & b[j], rand)


@gadget()
def refresh_multiply(a: Sharing, rand: Rand) -> Sharing:
    """a AND a by ISW, with the ISW refresh between the two uses of a. SNI.

    This is how to multiply sharings that depend on each other. It takes n(n-1) randoms.
    """
    return isw(isw_refresh(a, rand), a, rand)


@gadget(shares=range(2, 1025, 2))
def bbp(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by BBP+ (Belaïd et al., EUROCRYPT 2016), with about half of ISW's randoms. NI.

    It takes n^2/4 + n/2 - 1 randoms, for even n. This is Goudarzi's Algorithm 3 with the repairs of
    docs/findings-higher-order.md.
    """
    n = len(a)
    c = [a[i] & b[i] for i in range(n)]
    s = {j: rand() for j in range(2, n, 2)}
    r: dict[tuple[int, int], Word] = {}

    def crossed(total: Word, i: int, j: int) -> Word:
        # One product at a time: the bare sum of the two depends on two shares of each input.
        return total ^ (a[i] & b[j]) ^ (a[j] & b[i])

    def row(i: int, lowest: int) -> None:
        for j in range(n - 1, lowest - 1, -2):
            r[i, j] = rand()
            c[i] ^= crossed(crossed(r[i, j], i, j) ^ s[j - 1], i, j - 1)

    for i in range(0, n, 2):
        r[i, i + 1] = rand()
        row(i, i + 3)
        c[i] ^= crossed(r[i, i + 1], i, i + 1)
        row(i + 1, i + 3)
        # The corrections come last and descend. Added as they are drawn, they make a wire with
        # little but the randoms of one column, which unmasks several rows at once.
        for q in range(i, -1, -1):
            c[i + 1] ^= r[q, i + 1]
    return c


def _refreshed_products(
    x: Sharing, y: Sharing, refresh: Callable[[Sharing, Rand], Sharing], rand: Rand
) -> list[list[Word]]:
    """A matrix that sums to x AND y, with each half refreshed between its two uses."""
    if len(x) == 1:
        return [[x[0] & y[0]]]
    half = len(x) // 2
    x1, x2, y1, y2 = x[:half], x[half:], y[:half], y[half:]
    m11 = _refreshed_products(x1, y1, refresh, rand)
    x1, y1 = refresh(x1, rand), refresh(y1, rand)
    m12 = _refreshed_products(x1, y2, refresh, rand)
    m21 = _refreshed_products(x2, y1, refresh, rand)
    x2, y2 = refresh(x2, rand), refresh(y2, rand)
    m22 = _refreshed_products(x2, y2, refresh, rand)
    left, right = m11 + m21, m12 + m22
    return [left[i] + right[i] for i in range(len(x))]


@gadget(shares=_POWERS_OF_TWO)
def bcpz(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by BCPZ (Battistello et al., CHES 2016), against horizontal attacks. SNI.

    Goudarzi's Algorithms 5 and 6. It takes n^2 (log2 n - 1)/2 + n/2 randoms.
    """
    products = _refreshed_products(a, b, isw_refresh, rand)
    return compress(len(a), lambda i, j: products[i][j], rand)


@gadget(shares=_POWERS_OF_TWO)
def bcpz_simple_refresh(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by BCPZ with the simple refresh, as in Goudarzi's code and timings.

    Up to 4 shares it is the same circuit as `bcpz`.
    """
    products = _refreshed_products(a, b, simple_refresh, rand)
    return compress(len(a), lambda i, j: products[i][j], rand)


def pair_randoms(shares: int, rand: Rand) -> dict[tuple[int, int], Word]:
    """One random for each pair of shares, in lexicographic order, under both (i, j) and (j, i)."""
    r = {}
    for i, j in combinations(range(shares), 2):
        r[i, j] = r[j, i] = rand()
    return r


@gadget()
def pini1(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by Cassiers and Standaert's PINI1 (IEEE TIFS, 2020). PINI.

    It takes n(n-1)/2 randoms.
    """
    n = len(a)
    r = pair_randoms(n, rand)
    c = [a[i] & b[i] for i in range(n)]
    for i in range(n):
        not_a = ~a[i]
        for j in range(n):
            if j != i:
                # This is r ^ (a[i] & b[j]), without the wire that mixes share indices i and j.
                c[i] ^= (not_a & r[i, j]) ^ (a[i] & (b[j] ^ r[i, j]))
    return c

"""Masked ANDs for software, at any order, that work through the matrix of share products."""

from collections.abc import Callable
from itertools import combinations

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.refresh import isw_refresh
from maskproof.reference.word import Word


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

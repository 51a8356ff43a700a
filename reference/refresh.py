"""Refreshes: each returns a new sharing of the same secret, and leaves its argument alone."""

from itertools import combinations

from maskproof.reference.gadget import Rand, Sharing, gadget


@gadget()
def simple_refresh(a: Sharing, rand: Rand) -> Sharing:
    """Add a random to share 0 and to each other share in turn. NI, but not SNI from 3 shares.

    Rivain and Prouff, CHES 2010. It takes n-1 randoms.
    """
    c = list(a)
    for i in range(1, len(c)):
        r = rand()
        c[0] ^= r
        c[i] ^= r
    return c


@gadget()
def isw_refresh(a: Sharing, rand: Rand) -> Sharing:
    """Add a random to each pair of shares. SNI.

    This is ISW multiplication by the constant 1. It takes n(n-1)/2 randoms.
    """
    c = list(a)
    for i, j in combinations(range(len(c)), 2):
        r = rand()
        c[i] ^= r
        c[j] ^= r
    return c

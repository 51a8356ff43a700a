"""Masked ANDs that work on whole vectors of shares: BDF+ and UMA."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import xor
from typing import TypeVar

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.lanes import Lanes, Vector
from maskproof.reference.refresh import bdf_refresh, hpc_refresh

_V = TypeVar("_V", bound=Vector)

_BDF_SHARES = frozenset({2, 3, *range(4, 1025, 4)})


def bdf_product(a: _V, b: _V, shares: int, fresh: Callable[[], _V]) -> _V:
    """BDF+ on vectors of any layout: Goudarzi's Algorithm 2, and the three-share form."""
    r = fresh()
    y = (a & b) ^ r
    if shares == 2:
        return y ^ (a & b.rot(1)) ^ r.rot(1)
    for i in range(1, (shares + 1) // 2):
        # A random follows every two products, so that no partial sum holds more without one.
        if i % 2 == 0:
            r = fresh()
        y = y ^ (a & b.rot(i)) ^ (a.rot(i) & b) ^ (r.rot(1) if i % 2 else r)
    return y if shares == 3 else y ^ (a & b.rot(shares // 2))


@gadget(shares=_BDF_SHARES)
def bdf(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by BDF+ (Barthe et al., EUROCRYPT 2017). NI, and SNI up to 3 shares.

    It takes n ceil((n-1)/4) randoms. The share count is 2, 3 or a multiple of 4.
    """
    return bdf_product(Lanes(a), Lanes(b), len(a), lambda: Lanes.random(len(a), rand))


@gadget(shares=_BDF_SHARES)
def bdf_with_refresh(a: Sharing, b: Sharing, rand: Rand, passes: int = 1) -> Sharing:
    """a AND b by BDF+, then its refresh. One pass makes it SNI up to 8 shares.

    Each pass takes n more randoms.
    """
    return bdf_refresh(bdf(a, b, rand), rand, passes)


def uma_lines(a: Lanes, b: Lanes, rand: Rand, order: int) -> Iterator[list[Lanes]]:
    """The terms that each line of UMA adds to `a & b`, in order."""
    n = len(a)

    def f(distance: int) -> Lanes:
        return a & b.rot(distance)

    def g(distance: int) -> Lanes:
        return a.rot(distance) & b

    for i in range(1, order // 4 * 2, 2):
        r = Lanes.random(n, rand)
        yield [r, f(i), g(i), r.rot(1), f(i + 1), g(i + 1)]
    i = order // 4 * 2 + 1
    if order % 4 == 3:
        r = Lanes.random(n, rand)
        yield [r, f(i), g(i), r.rot(1), f(i + 1)]
    elif order == 2:
        r = Lanes.random(2, rand)
        yield [Lanes([*r, r[0] ^ r[1]]), f(1), g(1)]
    elif order % 4 == 2:
        r = Lanes.random(n, rand)
        yield [r, f(i), r.rot(i + 1), f(i + 1)]
    elif order % 4 == 1:
        r = Lanes.random((n + 1) // 2, rand)
        yield [Lanes([*r, *r][:n]), f(i)]


@gadget()
def uma(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by the unified masking approach (Groß and Mangard, JCEN 2018). NI up to 8 shares.

    It takes at most n ceil((n-1)/4) randoms. This is Salomon's Algorithm 2 with the repairs of
    docs/findings-higher-order.md.
    """
    x = Lanes(a) & b
    for line in uma_lines(Lanes(a), Lanes(b), rand, len(a) - 1):
        # One term at a time: a line summed on its own breaks security at 8 shares.
        x = reduce(xor, line, x)
    return x


@gadget(shares=2)
def uma_with_refresh(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by UMA after a refresh of a: Salomon's two-share SSE2 gate, lane by lane. SNI."""
    return uma(hpc_refresh(a, rand), b, rand)

"""Faulty variants from Salomon and Levi (Journal of Cryptographic Engineering, 2023).

The code is dorsal1464/ascon-p at 6b0245f. Its vector gates keep one share in each lane of a
register. Here each lane is a word, so a probe sees one lane and not the whole register.
"""

from functools import reduce
from itertools import islice
from operator import xor

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.lanes import Lanes
from maskproof.reference.parallel import uma_lines


def _bracketed(a: Sharing, b: Sharing, rand: Rand, order: int) -> Sharing:
    x = Lanes(a) & b
    for line in uma_lines(Lanes(a), Lanes(b), rand, order):
        x = x ^ reduce(xor, line)
    return x


@gadget(shares=range(3, 1025))
def faulty_uma_printed(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """Algorithm 2 with d as the share count, as its header says. The product is wrong."""
    return _bracketed(a, b, rand, len(a))


@gadget(shares=3)
def faulty_uma_printed_three_shares(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """The case d = 2 of Algorithm 2, on 3 shares. It repeats a term, so the product is wrong."""
    x, y, r = Lanes(a), Lanes(b), Lanes.random(2, rand)
    return (x & y) ^ (Lanes([*r, r[0] ^ r[1]]) ^ (x & y.rot(1)) ^ (x.rot(2) & y))


@gadget()
def faulty_uma_printed_brackets(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """Algorithm 2 with the product mended, but each line summed on its own. Leaks at 8 shares."""
    return _bracketed(a, b, rand, len(a) - 1)


@gadget()
def faulty_uma_code(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """The generic UMA gate, which skips its last line when n is 3 mod 4: a wrong product."""
    order = len(a) - 1
    lines = islice(uma_lines(Lanes(a), Lanes(b), rand, order), order // 4 + order % 2)
    return reduce(lambda x, line: reduce(xor, line, x), lines, Lanes(a) & b)


@gadget()
def faulty_isw_code(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """The generic "ISW" gate, which adds each term straight to a share. NI, but not SNI."""
    n = len(a)
    c = [a[0].constant(0)] * n
    for i in range(n):
        c[i] ^= a[i] & b[i]
        for j in range(i + 1, n):
            r = rand()
            c[i] = c[i] ^ r ^ (a[i] & b[j])
            c[j] = c[j] ^ r ^ (a[j] & b[i])
    return c


@gadget()
def faulty_isw_refresh_code(a: Sharing, rand: Rand) -> Sharing:
    """The "ISW refresh", which multiplies the sharing by itself. Leaks at 2 shares."""
    return faulty_isw_code(a, a, rand)


@gadget(shares=range(13, 1025))
def faulty_hpc_refresh_code(a: Sharing, rand: Rand) -> Sharing:
    """The HPC refresh's fallback from 13 shares, which is not SNI."""
    s, u = Lanes.random(len(a), rand), Lanes.random(len(a), rand)
    return Lanes(a) ^ ((s ^ s.rot(1)) ^ (u ^ u.rot(1)))


@gadget(shares=4)
def faulty_avx2_code(a: Sharing, b: Sharing, rand: Rand, refresh: bool = True) -> Sharing:
    """The four-share AVX2 gate, which falls to 3 probes. `refresh` is its refresh of a."""
    x, y = Lanes(a), Lanes(b)
    if refresh:
        s = Lanes.random(4, rand)
        x = x ^ s ^ s.rot(-1)
    r = Lanes.random(4, rand)
    return (x & y) ^ r ^ (x & y.rot(-1)) ^ (x & y.rot(-3)) ^ r.rot(-1) ^ (x & y.rot(-2))


@gadget(shares=8)
def faulty_avx512_code(a: Sharing, b: Sharing, rand: Rand, refresh: bool = True) -> Sharing:
    """The eight-share AVX-512 gate. `refresh` is its refresh of a.

    The gate reads its accumulator before setting it. We take that value as zero.
    """
    x, y = Lanes(a), Lanes(b)
    if refresh:
        s, extra = Lanes.random(8, rand), Lanes.random(3, rand)
        x = x ^ s ^ s.rot(1) ^ [*extra, a[0].constant(0)] * 2
    r, u = Lanes.random(8, rand), Lanes.random(8, rand)
    z = (x & y) ^ r
    for i, mask in enumerate((r.rot(1), u, u.rot(1)), 1):
        z = z ^ (x & y.rot(i)) ^ ((x.rot(i) & y) ^ mask)
    return z ^ (x & y.rot(4))

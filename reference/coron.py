"""Two-share conversions and adders that hold against word probes with fresh masks.

Goubin (CHES 2001) and Coron, Großschädl, Tibouchi and Vadnala (FSE 2015), as Komano, Shimizu and
Miyake restate them in Algorithms 1 and 2. The subroutines and the adder are reconstructed from
their published operation counts. L is the number of Kogge-Stone levels, 5 for 32 bits.
"""

from collections.abc import Callable

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.kogge_stone import levels
from maskproof.reference.sharewise import invert
from maskproof.reference.two_share import and_under, or_under, remask, xor_keeping_mask
from maskproof.reference.word import Word


@gadget(shares=2, arithmetic=("return",))
def goubin_b2a(x: Sharing, rand: Rand) -> Sharing:
    """Boolean to arithmetic shares, under the same mask, in 7 operations and one random word."""
    x1, x2 = x
    g = rand()
    t = ((x1 ^ g) - g) ^ x1
    g = g ^ x2
    return [((x1 ^ g) - g) ^ t, x2]


def _shift_under(x: Sharing, distance: int, mask: Word) -> Sharing:
    return [mask ^ (x[0] << distance) ^ (x[1] << distance), mask]


def _generate(p: Sharing, g: Sharing, distance: int, v: Word, u: Word) -> Sharing:
    return xor_keeping_mask(g, [and_under(p, _shift_under(g, distance, v), u), u])


def _generate_with_carry_in(p: Sharing, g: Sharing, distance: int, v: Word, u: Word) -> Sharing:
    filled = [_shift_under(g, distance, v)[0] ^ ((1 << distance) - 1), v]
    return remask([or_under(g, [and_under(p, filled, u), u], v), v], g[1])


def _carries(p: Sharing, g: Sharing, v: Word, u: Word, carry_in: bool = False) -> Sharing:
    """The carries out of each bit. p, g and the result have one mask, independent of v and u."""
    generate: Callable[..., Sharing] = _generate_with_carry_in if carry_in else _generate
    for distance, more in levels(u.width, carry_in):
        g = generate(p, g, distance, v, u)
        if more:
            p = remask([and_under(p, _shift_under(p, distance, v), u), u], p[1])
    return g


@gadget(shares=2, arithmetic=("x",))
def coron_a2b(x: Sharing, rand: Rand) -> Sharing:
    """Arithmetic to Boolean shares, under the same mask: 28L - 3 operations, 3 random words."""
    a, r = x
    s, v, u = rand(), rand(), rand()
    # a ^ r and a & r depend on the secret, so a is masked before it meets r.
    p = a ^ s ^ r
    g = s ^ ((a ^ v) & r) ^ (v & r)
    g = _carries([p, s], [g, s], v, u)[0]
    return [a ^ (g << 1) ^ (s << 1), r]


def _add(x: Sharing, y: Sharing, rand: Rand, carry_in: bool) -> Sharing:
    v, u = rand(), rand()
    p = xor_keeping_mask(x, y)
    g = remask([and_under(x, y, u), u], x[1])
    g = _carries(p, g, v, u, carry_in)
    z = xor_keeping_mask(y, x)
    carries = (g[0] << 1) | 1 if carry_in else g[0] << 1
    return [z[0] ^ carries ^ (g[1] << 1), z[1]]


@gadget(shares=2)
def coron_add(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """x + y under the mask of y: 28L + 4 operations, 2 random words."""
    return _add(x, y, rand, carry_in=False)


@gadget(shares=2)
def coron_sub(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """x - y under the mask of y, with 2 random words.

    Biryukov et al. describe it in words (section 3.1): the adder on ~y, with ones shifted into the
    carries and OR in place of XOR. The choice of masks is ours.
    """
    return _add(x, invert(y), rand, carry_in=True)

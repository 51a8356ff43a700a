"""Two-share conversion and adder with fewer masks (Komano, Shimizu, Miyake, J. Inf. Proc. 2019).

These are Algorithms 5 and 6 with one more XOR in every level but the last, which makes them hold
against word probes. `faulty.komano` has the printed ones. L is the number of Kogge-Stone levels,
5 for 32 bits.
"""

from collections.abc import Callable

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.kogge_stone import levels
from maskproof.reference.sharewise import shl
from maskproof.reference.two_share import and_under
from maskproof.reference.word import Word

Propagate = Callable[[Sharing, int, Word, Word], Word]
"""From p, a distance, a new mask and the XOR of the two masks: (p << distance) & p, so masked."""


def shift_and(x: Sharing, distance: int, y: Sharing, mask: Word) -> Word:
    """((x << distance) & y) ^ mask in 10 operations (Algorithm 4)."""
    return and_under(y, shl(x, distance), mask)


def _propagate(p: Sharing, distance: int, mask: Word, u: Word) -> Word:
    # XORing u moves the shifted copy under the other mask. Without it p is ANDed with a shift of
    # its own mask, and that product shows p to a word probe.
    return shift_and([p[0] ^ u, mask], distance, p, mask)


def carries(p: Sharing, g: Sharing, u: Word, propagate: Propagate) -> Sharing:
    """The carries out of each bit. The masks of p and g XOR to u, and swap at every level."""
    for distance, more in levels(u.width):
        g, mask = [g[0] ^ shift_and(g, distance, p, u), p[1]], g[1]
        if more:
            p = [propagate(p, distance, mask, u), mask]
    return g


def convert(x: Sharing, rand: Rand, propagate: Propagate) -> Sharing:
    """Algorithm 5, with a choice of propagate step."""
    a, r = x
    s, u = rand(), rand()
    v = s ^ u
    # a ^ r and a & r depend on the secret, so a is masked before it meets r.
    p = a ^ s
    g = v ^ (p & r) ^ (s & r)
    p = p ^ r
    g, mask = carries([p, s], [g, v], u, propagate)
    return [a ^ (g << 1) ^ (mask << 1), r]


def add(
    x: Sharing,
    y: Sharing,
    rand: Rand,
    network: Callable[[Sharing, Sharing, Word], Sharing],
    generate: Callable[[Sharing, Sharing, Word], Word] = and_under,
) -> Sharing:
    """Algorithm 6, with a choice of carry network and of first AND."""
    u = rand()
    v = y[1] ^ u
    z = x[0] ^ y[0]
    p = z ^ x[1]
    z = z ^ y[1]
    g, mask = network([p, y[1]], [generate(x, y, v), v], u)
    return [z ^ (g << 1) ^ (mask << 1), x[1]]


@gadget(shares=2, arithmetic=("x",))
def komano_a2b(x: Sharing, rand: Rand) -> Sharing:
    """Arithmetic to Boolean shares, under the same mask: 22L operations, 2 random words."""
    return convert(x, rand, _propagate)


@gadget(shares=2)
def komano_add(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """x + y under the mask of x: 22L + 5 operations, one random word."""
    return add(x, y, rand, lambda p, g, u: carries(p, g, u, _propagate))

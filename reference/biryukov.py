"""Two-share adders that draw no random word (Biryukov, Dinu, Le Corre, Udovenko, CARDIS 2017).

These are repaired versions that hold against word probes, given independent input sharings.
`faulty.biryukov` has the printed ones. L is the number of Kogge-Stone levels, 5 for 32 bits.
"""

from collections.abc import Callable

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.kogge_stone import levels
from maskproof.reference.sharewise import invert, shl
from maskproof.reference.two_share import biryukov_and, remask, shift_in_ones, xor_keeping_mask

Gate = Callable[[Sharing, Sharing], Sharing]


def carries(
    x: Sharing,
    y: Sharing,
    p: Sharing,
    merge: Gate = xor_keeping_mask,
    shift: Callable[[Sharing, int], Sharing] = shl,
    carry_in: bool = False,
) -> Sharing:
    """The carries out of each bit of x + y, given p = x ^ y.

    `merge` adds a level's new carries to the old, and `shift` moves the old ones up.
    """
    # Each AND needs operands under independent masks. So p stays under y's mask, and all that is
    # ANDed with it goes under x's.
    g = remask(biryukov_and(x, y), x[1])
    for distance, more in levels(x[0].width, carry_in):
        g = merge(g, biryukov_and(p, shift(g, distance)))
        if more:
            p = remask(biryukov_and(p, remask(shl(p, distance), x[1])), y[1])
    return g


def sum_bits(
    x: Sharing, y: Sharing, g: Sharing, xor: Gate = xor_keeping_mask, carry_in: bool = False
) -> Sharing:
    """x + y under the mask of y, given the carries g under the mask of x."""
    z = xor(y, x)
    moved = (g[0] << 1) | 1 if carry_in else g[0] << 1
    return [z[0] ^ moved ^ (x[1] << 1), y[1]]


def _propagate(x: Sharing, y: Sharing) -> Sharing:
    # Line 1 of Algorithm 2 has these operands the other way round. That leaves p under x's mask,
    # which the first AND of p with its own shift then cancels.
    return xor_keeping_mask(y, x)


@gadget(shares=2)
def biryukov_add(x: Sharing, y: Sharing) -> Sharing:
    """x + y under the mask of y, in 24L + 4 operations (Algorithm 2, with line 1 repaired)."""
    return sum_bits(x, y, carries(x, y, _propagate(x, y)))


@gadget(shares=2)
def biryukov_sub(x: Sharing, y: Sharing) -> Sharing:
    """x - y under the mask of y, as ~(~x + y), in 24L + 6 operations."""
    return invert(biryukov_add(invert(x), y))


@gadget(shares=2)
def biryukov_sub_carry_in(x: Sharing, y: Sharing) -> Sharing:
    """x - y as x + ~y + 1, in 25L + 6 operations with L = ceil(log2 width).

    This is Algorithm 3 with XOR in place of its OR, and with a level for the incoming carry.
    """
    y = invert(y)
    g = carries(x, y, _propagate(x, y), shift=shift_in_ones, carry_in=True)
    return sum_bits(x, y, g, carry_in=True)


def convert(x: Sharing, rand: Rand, propagate: Gate, merge: Gate) -> Sharing:
    """Arithmetic to Boolean shares, by masking each share and finding the carries of their sum."""
    a, r = x
    m, w = rand(), rand()
    left, right = [a ^ m, m], [r ^ w, w]
    g = carries(left, right, propagate(left, right), merge)
    return [a ^ (g[0] << 1) ^ (g[1] << 1), r]


@gadget(shares=2, arithmetic=("x",))
def biryukov_a2b(x: Sharing, rand: Rand) -> Sharing:
    """Arithmetic to Boolean shares, under the same mask: 24L + 4 operations, 2 random words.

    This is Algorithm 7 of Komano, Shimizu and Miyake, on the repaired adder.
    """
    return convert(x, rand, _propagate, xor_keeping_mask)

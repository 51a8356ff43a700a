"""Faulty: Biryukov et al.'s adder and subtractor as printed, and Komano et al.'s use of them.

Neither paper defines its two-share XOR, so there is one adder for each reading.
`reference.biryukov` has the repairs.
"""

from maskproof.reference.biryukov import Gate, carries, convert, sum_bits
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.sharewise import invert, shl, xor
from maskproof.reference.two_share import (
    biryukov_and,
    biryukov_or,
    remask,
    shift_in_ones,
    xor_keeping_mask,
)


def _printed_add(x: Sharing, y: Sharing, reading: Gate) -> Sharing:
    return sum_bits(x, y, carries(x, y, reading(x, y), reading), reading)


@gadget(shares=2)
def biryukov_add_printed(x: Sharing, y: Sharing) -> Sharing:
    """Algorithm 2, its XOR keeping the first operand's mask. Adds, but leaks to a bit probe."""
    return _printed_add(x, y, xor_keeping_mask)


@gadget(shares=2)
def biryukov_add_printed_sharewise(x: Sharing, y: Sharing) -> Sharing:
    """Algorithm 2, its XOR acting share by share. Gives a wrong sum."""
    return _printed_add(x, y, xor)


@gadget(shares=2)
def biryukov_add_printed_second_mask(x: Sharing, y: Sharing) -> Sharing:
    """Algorithm 2, its XOR keeping the second operand's mask. Gives a wrong sum."""
    return _printed_add(x, y, lambda a, b: xor_keeping_mask(b, a))


@gadget(shares=2)
def biryukov_add_printed_by_komano(x: Sharing, y: Sharing) -> Sharing:
    """Komano's Algorithm 3, its XOR acting share by share. Adds, but leaks to a bit probe."""
    g = carries(x, y, xor(x, y), xor)
    return xor(y, x, shl(g, 1))


@gadget(shares=2, arithmetic=("x",))
def biryukov_a2b_printed(x: Sharing, rand: Rand) -> Sharing:
    """Komano's Algorithm 7, its XOR acting share by share. Converts, but leaks to a bit probe."""
    return convert(x, rand, xor, xor)


@gadget(shares=2)
def biryukov_sub_printed(x: Sharing, y: Sharing) -> Sharing:
    """Algorithm 3. Leaks to a word probe, and lacks a level when the width is 2^i + 1."""
    y = invert(y)

    def merge(g: Sharing, new: Sharing) -> Sharing:
        return remask(biryukov_or(g, new), x[1])

    g = carries(x, y, xor_keeping_mask(y, x), merge, shift_in_ones)
    return sum_bits(x, y, g, carry_in=True)


@gadget(shares=2)
def biryukov_and_random_last(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """The optimal AND with a random word XORed onto its finished shares. Not NI."""
    r = rand()
    return [share ^ r for share in biryukov_and(x, y)]

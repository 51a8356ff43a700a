"""Faulty: Biryukov et al.'s gates and adder, wired so that they leak.

The paper does not say how its ciphers were wired. These constructions are ours, and a leak in one
is no finding about the authors' code.
"""

from itertools import count

from maskproof.reference.biryukov import biryukov_add
from maskproof.reference.ciphers.gates import BIRYUKOV, Gate, Gates
from maskproof.reference.ciphers.rectangle import rectangle_sbox
from maskproof.reference.ciphers.simon import simon_round
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.sharewise import rol, xor
from maskproof.reference.two_share import biryukov_and


@gadget(shares=2)
def flawed_and_xor(x: Sharing, y: Sharing) -> Sharing:
    """(x & y) ^ y on Biryukov's AND, whose mask follows y's and cancels against it."""
    return xor(biryukov_and(x, y), y)


@gadget(shares=2)
def flawed_simon_round(x: Sharing, y: Sharing, k: Sharing, rand: Rand) -> list[Sharing]:
    """A round of Simon on Biryukov's AND. Holds against bit probes, but not word probes."""
    return simon_round(x, y, k, rand, BIRYUKOV)


@gadget(word=16, shares=2)
def flawed_rectangle_sbox(
    a0: Sharing, a1: Sharing, a2: Sharing, a3: Sharing, rand: Rand, swaps: int = 1
) -> list[Sharing]:
    """RECTANGLE's S-box on Biryukov's gates, with operands swapped so that it leaks.

    Bit i of `swaps` swaps the operands of gate i, out of four. It leaks if bit 0 or 1 is set.
    """
    index = count()

    def swapped(gate: Gate) -> Gate:
        return lambda x, y, rand: gate(y, x, rand) if swaps >> next(index) & 1 else gate(x, y, rand)

    return rectangle_sbox(a0, a1, a2, a3, rand, Gates(*map(swapped, BIRYUKOV)))


@gadget(shares=2)
def flawed_speck_round(x: Sharing, y: Sharing, k: Sharing) -> list[Sharing]:
    """A round of Speck whose sum keeps y's mask. Under an unshared key the masks decay."""
    x = xor(biryukov_add(rol(x, -8), y), k)
    return [x, xor(rol(y, 3), x)]

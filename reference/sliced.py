"""BDF+ with all the shares of a bit side by side in one word (Goudarzi, section 3.2)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from operator import xor

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.parallel import bdf_product
from maskproof.reference.word import Word


def group_unit(shares: int, width: int) -> int:
    """The word with the lowest bit of each group set, such as 0x11111111 for 4 shares."""
    return sum(1 << bit for bit in range(0, width, shares))


def rotation_mask(shares: int, distance: int, width: int) -> int:
    """The bits that stay within their group under a left shift, by the paper's update step."""
    mask = (1 << width) - 1
    for step in range(distance):
        mask ^= group_unit(shares, width) << step
    return mask


@dataclass(frozen=True)
class Sliced:
    """A word of groups of `shares` adjacent bits. The bits of a group XOR to one secret bit."""

    word: Word
    shares: int

    def __xor__(self, other: Sliced, /) -> Sliced:
        return Sliced(self.word ^ other.word, self.shares)

    def __and__(self, other: Sliced, /) -> Sliced:
        return Sliced(self.word & other.word, self.shares)

    def rot(self, distance: int, /) -> Sliced:
        """Rotate each group left, by more than 0 bits and fewer than its size."""
        word, mask = self.word, rotation_mask(self.shares, distance, self.word.width)
        rotated = (word << distance & mask) ^ (word >> self.shares - distance & ~mask)
        return Sliced(rotated, self.shares)


@gadget(shares=(2, 4, 8, 16, 32))
def bdf_sliced(a: Sharing, b: Sharing, rand: Rand) -> Sharing:
    """a AND b by share-sliced BDF+. Secure against bit probes only: one word holds all shares.

    The word size k is a multiple of n. Each of n calls multiplies k/n bits, and takes ceil((n-1)/4)
    random words. The `linear` steps only move bits between the two layouts.
    """
    n, k = len(a), a[0].width
    if k % n:
        raise ValueError(f"{n} shares do not divide a {k}-bit word")

    def place(call: int, share: int, bit: int) -> int:
        """Where a call keeps this bit of this share, as a mask. It is 0 for another call's bit."""
        return 1 << bit % (k // n) * n + share if bit // (k // n) == call else 0

    def pack(x: Sharing, call: int) -> Sliced:
        moved = (x[i].linear([place(call, i, bit) for bit in range(k)]) for i in range(n))
        return Sliced(reduce(xor, moved), n)

    def unpack(product: Sliced, call: int, share: int) -> Word:
        source = {place(call, share, bit): 1 << bit for bit in range(k)}
        return product.word.linear([source.get(1 << bit, 0) for bit in range(k)])

    products = [
        bdf_product(pack(a, call), pack(b, call), n, lambda: Sliced(rand(), n)) for call in range(n)
    ]
    return [reduce(xor, (unpack(products[call], call, i) for call in range(n))) for i in range(n)]

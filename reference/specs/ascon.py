"""The Ascon permutation (NIST SP 800-232), on five 64-bit words."""

from collections.abc import Sequence

from maskproof.reference.specs._bits import rotate_left

SBOX = bytes.fromhex("040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17")
ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))


def substitute(state: Sequence[int], columns: int = 64) -> list[int]:
    """The S-box on each column, with word 0 as the high bit."""
    result = [0] * 5
    for column in range(columns):
        image = SBOX[sum((word >> column & 1) << (4 - i) for i, word in enumerate(state))]
        for i in range(5):
            result[i] |= (image >> (4 - i) & 1) << column
    return result


def permute(state: Sequence[int], rounds: int = 12) -> list[int]:
    """The last `rounds` of the twelve rounds."""
    if not 1 <= rounds <= 12:
        raise ValueError(f"Ascon-p has 1 to 12 rounds here, not {rounds}")
    words = list(state)
    for r in range(12 - rounds, 12):
        words[2] ^= 0xF0 - 0x0F * r
        words = [
            x ^ rotate_left(x, -p, 64) ^ rotate_left(x, -q, 64)
            for x, (p, q) in zip(substitute(words), ROTATIONS, strict=True)
        ]
    return words

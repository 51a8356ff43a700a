"""Speck64/128 (Beaulieu et al., 2013). A key is (l2, l1, l0, k0) and a block (x, y), of 32 bits."""

from collections.abc import Sequence

from maskproof.reference.specs._bits import rotate_left

ROUNDS = 27


def _round(x: int, y: int, k: int) -> tuple[int, int]:
    x = (rotate_left(x, -8, 32) + y) % 2**32 ^ k
    return x, rotate_left(y, 3, 32) ^ x


def _round_keys(key: Sequence[int]) -> list[int]:
    l2, l1, l0, k0 = key
    ls, ks = [l0, l1, l2], [k0]
    for i in range(ROUNDS - 1):
        next_l, next_k = _round(ls[i], ks[i], i)
        ls.append(next_l)
        ks.append(next_k)
    return ks


def encrypt(key: Sequence[int], block: Sequence[int]) -> list[int]:
    """The ciphertext block."""
    x, y = block
    for k in _round_keys(key):
        x, y = _round(x, y, k)
    return [x, y]


def decrypt(key: Sequence[int], block: Sequence[int]) -> list[int]:
    """The plaintext block."""
    x, y = block
    for k in reversed(_round_keys(key)):
        y = rotate_left(x ^ y, -3, 32)
        x = rotate_left(((x ^ k) - y) % 2**32, 8, 32)
    return [x, y]

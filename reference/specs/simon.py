"""Simon64/128 (Beaulieu et al., 2013). A key is (k3, k2, k1, k0) and a block (x, y), of 32 bits."""

from collections.abc import Sequence

from maskproof.reference.specs._bits import rotate_left

Z3 = "1101101110101100011001011110000001001000"


def _f(x: int) -> int:
    return rotate_left(x, 1, 32) & rotate_left(x, 8, 32) ^ rotate_left(x, 2, 32)


def _round_keys(key: Sequence[int]) -> list[int]:
    k3, k2, k1, k0 = key
    ks = [k0, k1, k2, k3]
    for i, z in enumerate(Z3):
        w = rotate_left(ks[i + 3], -3, 32) ^ ks[i + 1]
        ks.append(2**32 - 4 ^ int(z) ^ ks[i] ^ w ^ rotate_left(w, -1, 32))
    return ks


def encrypt(key: Sequence[int], block: Sequence[int]) -> list[int]:
    """The ciphertext block."""
    x, y = block
    for k in _round_keys(key):
        x, y = y ^ _f(x) ^ k, x
    return [x, y]


def decrypt(key: Sequence[int], block: Sequence[int]) -> list[int]:
    """The plaintext block."""
    x, y = block
    for k in reversed(_round_keys(key)):
        x, y = y, x ^ _f(y) ^ k
    return [x, y]

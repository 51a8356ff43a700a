"""AES-128 encryption (FIPS 197). A key and a block are 16 bytes each."""

from collections.abc import Sequence
from functools import cache

from maskproof.reference.specs._bits import rotate_left


def multiply(a: int, b: int, modulus: int = 0x11B) -> int:
    """The product in GF(2)[X] / modulus."""
    product = 0
    while b:
        if b & 1:
            product ^= a
        a, b = min(a << 1, a << 1 ^ modulus), b >> 1
    return product


def power(a: int, exponent: int, modulus: int = 0x11B) -> int:
    """a to a positive power."""
    result = 1
    for bit in f"{exponent:b}":
        result = multiply(multiply(result, result, modulus), a if bit == "1" else 1, modulus)
    return result


@cache
def sbox(byte: int) -> int:
    """SubBytes on one byte (section 5.1.1)."""
    inverse, result = power(byte, 254), 0x63
    for distance in range(5):
        result ^= rotate_left(inverse, distance, 8)
    return result


def _round_keys(key: Sequence[int]) -> list[list[int]]:
    w = list(key)
    for i in range(4, 44):
        temp = w[-4:]
        if i % 4 == 0:
            temp = [sbox(byte) for byte in temp[1:] + temp[:1]]
            temp[0] ^= power(2, i // 4 - 1)
        w += [a ^ b for a, b in zip(w[-16:-12], temp, strict=True)]
    return [w[start : start + 16] for start in range(0, 176, 16)]


def _mix_columns(state: Sequence[int]) -> list[int]:
    mixed = [0] * 16
    for i in range(16):
        for offset, coefficient in enumerate((2, 3, 1, 1)):
            mixed[i] ^= multiply(state[i - i % 4 + (i + offset) % 4], coefficient)
    return mixed


def encrypt(key: Sequence[int], block: Sequence[int]) -> list[int]:
    """The ciphertext block."""
    if (len(key), len(block)) != (16, 16):
        raise ValueError(f"a key and a block have 16 bytes each, not {len(key)} and {len(block)}")
    state = list(block)
    for number, round_key in enumerate(_round_keys(key)):
        if number > 0:
            state = [sbox(state[row + 4 * ((c + row) % 4)]) for c in range(4) for row in range(4)]
        if 0 < number < 10:
            state = _mix_columns(state)
        state = [a ^ b for a, b in zip(state, round_key, strict=True)]
    return state

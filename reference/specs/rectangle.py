"""RECTANGLE-64/128 (Zhang et al., 2015). A key is four 32-bit rows, a block four 16-bit rows."""

from collections.abc import Sequence

from maskproof.reference.specs._bits import rotate_left

ROUNDS = 25
SBOX = tuple(int(digit, 16) for digit in "65CA1E79B03D8F42")
INVERSE_SBOX = tuple(SBOX.index(value) for value in range(16))
ROW_SHIFTS = (0, 1, 12, 13)


def sub_columns(rows: Sequence[int], columns: int, table: Sequence[int] = SBOX) -> list[int]:
    """`table` on each of the lowest columns, with row 0 as the low bit."""
    result = [row >> columns << columns for row in rows]
    for column in range(columns):
        image = table[sum((row >> column & 1) << i for i, row in enumerate(rows))]
        for i in range(4):
            result[i] |= (image >> i & 1) << column
    return result


def _round_keys(key: Sequence[int]) -> list[Sequence[int]]:
    states, constant = [key], 1
    for _ in range(ROUNDS):
        k0, k1, k2, k3 = sub_columns(states[-1], 8)
        states.append(
            [rotate_left(k0, 8, 32) ^ k1 ^ constant, k2, rotate_left(k2, 16, 32) ^ k3, k0]
        )
        constant = constant * 2 % 32 | (constant >> 4 ^ constant >> 2) & 1
    return states


def _add_key(rows: Sequence[int], key: Sequence[int]) -> list[int]:
    return [row ^ k % 2**16 for row, k in zip(rows, key, strict=True)]


def _shift_rows(rows: Sequence[int], sign: int) -> list[int]:
    return [rotate_left(row, sign * by, 16) for row, by in zip(rows, ROW_SHIFTS, strict=True)]


def encrypt(key: Sequence[int], block: Sequence[int]) -> list[int]:
    """The ciphertext block."""
    *keys, last = _round_keys(key)
    for k in keys:
        block = _shift_rows(sub_columns(_add_key(block, k), 16), 1)
    return _add_key(block, last)


def decrypt(key: Sequence[int], block: Sequence[int]) -> list[int]:
    """The plaintext block."""
    *keys, last = _round_keys(key)
    rows = _add_key(block, last)
    for k in reversed(keys):
        rows = _add_key(sub_columns(_shift_rows(rows, -1), 16, INVERSE_SBOX), k)
    return rows

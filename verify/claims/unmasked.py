"""The unmasked functions that correctness claims compare with, one integer for each input."""

from maskproof.reference.specs import aes, ascon, rectangle

_MODULI = {2: 0x7, 4: 0x13, 8: 0x11B}


def product(a: int, b: int, word: int) -> int:
    """a * b in GF(2^word)."""
    return aes.multiply(a, b, _MODULI[word])


def cube(x: int, word: int) -> int:
    """x^3 in GF(2^word)."""
    return aes.power(x, 3, _MODULI[word])


def inverse(x: int, word: int) -> int:
    """1 / x in GF(2^word), and 0 for 0."""
    return aes.power(x, 2**word - 2, _MODULI[word])


def ascon_sbox(*state: int, word: int) -> list[int]:
    """Ascon's S-box on each of `word` columns."""
    return ascon.substitute(state, word)


def rectangle_sbox(*rows: int, word: int) -> list[int]:
    """RECTANGLE's S-box on each of `word` columns."""
    return rectangle.sub_columns(rows, word)

"""Arithmetic in GF(4), GF(16) and GF(256). A word's width selects its field."""

from functools import cache

from maskproof.reference.word import Word

MODULI = {2: 0x7, 4: 0x13, 8: 0x11B}


def multiply(a: Word, b: Word | int) -> Word:
    """The field product, as one operation."""
    if a.width not in MODULI:
        raise ValueError(f"a field element has 2, 4 or 8 bits, not {a.width}")
    return a.gf_mul(b, MODULI[a.width])


def require_width(a: Word, width: int) -> None:
    """Raise ValueError unless `a` is an element of the field that an algorithm is written for."""
    if a.width != width:
        raise ValueError(f"an element of GF({1 << width}) has {width} bits, not {a.width}")


@cache
def _columns(width: int, exponent: int, factor: int) -> tuple[int, ...]:
    if exponent < 1 or exponent & (exponent - 1):
        raise ValueError(f"only a power of two is a linear exponent, and {exponent} is not one")
    basis = [Word(1 << bit, width) for bit in range(width)]
    for _ in range(exponent.bit_length() - 1):
        basis = [multiply(element, element) for element in basis]
    return tuple(int(multiply(element, factor)) for element in basis)


def power(a: Word, exponent: int) -> Word:
    """a^exponent for a power of two, as one linear operation."""
    return a.linear(_columns(a.width, exponent, 1))


def scale(a: Word, factor: int) -> Word:
    """factor * a, as one linear operation."""
    return a.linear(_columns(a.width, 1, factor))


def barrett_mul256(a: Word, b: Word, reciprocal: int = 0x46, shift: int = 6) -> Word:
    """The product of two bytes in the AES field, without tables (Wang et al., Algorithm 3).

    `reciprocal` is X^(8 + shift) divided by the modulus, rounded down.

    >>> barrett_mul256(Word(0x57, 8), Word(0x83, 8))
    Word(0xc1, 8)
    """
    require_width(a, 8)
    product = a.resize(16).clmul(b.resize(16))
    quotient = (product >> 8).clmul(reciprocal) >> shift
    return (product ^ quotient.clmul(0x1B)).resize(8)


def barrett_mul16(a: Word, b: Word) -> Word:
    """The product of two nibbles in GF(16), without tables (Wang et al., Algorithm 6)."""
    require_width(a, 4)
    product = a.resize(8).clmul(b.resize(8))
    # X^6 divided by the modulus is X^2, so the quotient is just the high nibble.
    return (product ^ (product >> 4).clmul(0x13)).resize(4)

"""The masked AES S-box at any order, two ways (Wang, Vadnala, Großschädl, Xu, CT-RSA 2015).

A probe reads one byte or nibble. `faulty.aes_sbox` has the flawed and the misprinted versions.
"""

from collections.abc import Callable

from maskproof.reference.field import power, require_width, scale
from maskproof.reference.field_gadgets import sec_h, sec_inv4, sec_mult, sec_power
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.randomness import sized
from maskproof.reference.refresh import isw_refresh
from maskproof.reference.sharewise import xor, xor_public

AFFINE_COLUMNS = (0x1F, 0x3E, 0x7C, 0xF8, 0xF1, 0xE3, 0xC7, 0x8F)
AFFINE_CONSTANT = 0x63

# The tower field writes a byte as high * Y + low over GF(16), with Y^2 = Y + lambda. The paper
# gives neither lambda nor the isomorphism, so these are our choice.
_LAMBDA = 0xC
_TO_TOWER = (0x01, 0x21, 0x44, 0x4E, 0x34, 0xDA, 0x3C, 0xE2)
_FROM_TOWER = (0x01, 0x5C, 0xE0, 0x50, 0xF3, 0x03, 0xE4, 0x3B)


def _finish_chain(x15: Sharing, x12: Sharing, x2: Sharing, rand: Rand) -> Sharing:
    x252 = sec_mult(sec_power(x15, 16), x12, rand)
    return sec_mult(x252, x2, rand)


@gadget(word=8)
def sec_exp254(x: Sharing, rand: Rand) -> Sharing:
    """x^254, the inverse in GF(256), with `sec_h` for the products of dependent sharings.

    It takes 6n^2 - 2n products and 3n(n-1) randoms.
    """
    require_width(x[0], 8)
    x2 = sec_power(x, 2)
    x3 = sec_h(x, rand, 2)
    x12 = sec_power(x3, 4)
    return _finish_chain(sec_h(x3, rand, 4), x12, x2, rand)


def exp254_with(x: Sharing, rand: Rand, refresh: Callable[[Sharing, Rand], Sharing]) -> Sharing:
    """Rivain and Prouff's x^254 (Algorithm 5), with a choice of refresh."""
    require_width(x[0], 8)
    x2 = refresh(sec_power(x, 2), rand)
    x3 = sec_mult(x2, x, rand)
    x12 = refresh(sec_power(x3, 4), rand)
    return _finish_chain(sec_mult(x3, x12, rand), x12, x2, rand)


@gadget(word=8)
def sec_exp254_refreshed(x: Sharing, rand: Rand) -> Sharing:
    """x^254 with ISW refreshes. It takes 4n^2 products and 3n(n-1) randoms."""
    return exp254_with(x, rand, isw_refresh)


def to_tower(x: Sharing) -> tuple[Sharing, Sharing]:
    """The two nibbles that stand for a byte of the AES field, high one first."""
    require_width(x[0], 8)
    high = [share.linear([column >> 4 for column in _TO_TOWER], 4) for share in x]
    low = [share.linear([column & 15 for column in _TO_TOWER], 4) for share in x]
    return high, low


def tower_norm(high: Sharing, low: Sharing, rand: Rand) -> tuple[Sharing, Sharing]:
    """The norm x^17 of an element, and the low nibble of its conjugate x^16."""
    require_width(high[0], 4)
    both = xor(high, low)
    # No refresh is needed: (both, low) is an invertible image of the byte, so the two sharings
    # are independent.
    product = sec_mult(both, low, rand)
    return xor([scale(power(share, 2), _LAMBDA) for share in high], product), both


def from_tower(high: Sharing, low: Sharing) -> Sharing:
    """The byte of the AES field that two nibbles stand for."""
    return xor(
        [share.linear(_FROM_TOWER[4:], 8) for share in high],
        [share.linear(_FROM_TOWER[:4], 8) for share in low],
    )


@gadget(word=4)
def tower_inverse_nibbles(high: Sharing, low: Sharing, rand: Rand) -> list[Sharing]:
    """The inverse within the tower field: `tower_inverse` without its two changes of basis."""
    norm, both = tower_norm(high, low, rand)
    inverse = sec_inv4(norm, rand)
    return [sec_mult(inverse, high, rand), sec_mult(inverse, both, rand)]


@gadget(word=8)
def tower_inverse(x: Sharing, rand: Rand) -> Sharing:
    """The inverse in GF(256) through GF(16) (section 4, with step 4 repaired).

    It takes 6n^2 - n products and 3n(n-1) randoms, all of 4 bits.
    """
    high, low = tower_inverse_nibbles(*to_tower(x), sized(rand, 4))
    return from_tower(high, low)


def _affine(x: Sharing) -> Sharing:
    return xor_public([share.linear(AFFINE_COLUMNS) for share in x], AFFINE_CONSTANT)


@gadget(word=8)
def aes_sbox(x: Sharing, rand: Rand) -> Sharing:
    """The AES S-box through `sec_exp254`. SNI."""
    return _affine(sec_exp254(x, rand))


@gadget(word=8)
def aes_sbox_refreshed(x: Sharing, rand: Rand) -> Sharing:
    """The AES S-box through `sec_exp254_refreshed`. SNI."""
    return _affine(sec_exp254_refreshed(x, rand))


@gadget(word=8)
def aes_sbox_tower(x: Sharing, rand: Rand) -> Sharing:
    """The AES S-box through `tower_inverse`. Probing secure on a uniform sharing, but not NI."""
    return _affine(tower_inverse(x, rand))

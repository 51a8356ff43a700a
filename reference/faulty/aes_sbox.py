"""Faulty: flawed and misprinted steps of the masked AES S-box.

`reference.aes_sbox` and `reference.field_gadgets` have the repairs.
"""

from maskproof.reference.aes_sbox import (
    AFFINE_COLUMNS,
    AFFINE_CONSTANT,
    exp254_with,
    from_tower,
    sec_exp254,
    to_tower,
    tower_norm,
)
from maskproof.reference.field_gadgets import sec_h_with, sec_inv4, sec_mult, sec_power
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.randomness import sized
from maskproof.reference.refresh import simple_refresh


@gadget(word=8)
def flawed_cube(x: Sharing, rand: Rand) -> Sharing:
    """x^3 by the simple refresh and `sec_mult`. From 3 shares, n // 2 + 1 probes break it."""
    return sec_mult(simple_refresh(sec_power(x, 2), rand), x, rand)


@gadget(word=8)
def flawed_cube_no_refresh(x: Sharing, rand: Rand) -> Sharing:
    """x^3 by `sec_mult` on dependent sharings. One probe breaks it at 2 shares."""
    return sec_mult(sec_power(x, 2), x, rand)


@gadget(word=8)
def flawed_exp254(x: Sharing, rand: Rand) -> Sharing:
    """Rivain and Prouff's x^254 with simple refreshes (Wang et al., Algorithm 5).

    It starts with `flawed_cube`, and falls with it.
    """
    return exp254_with(x, rand, simple_refresh)


@gadget(word=8)
def flawed_sec_h_random_last(x: Sharing, rand: Rand) -> Sharing:
    """`sec_h` with each random added after its four products. One probe breaks it at 2 shares."""
    return sec_h_with(x, rand, 2, lambda r, a, b, c, d: a ^ b ^ c ^ d ^ r)


@gadget(word=8)
def tower_inverse_printed(x: Sharing, rand: Rand) -> Sharing:
    """The composite-field inverse with step 4 as printed. Right for 32 of the 256 bytes."""
    rand = sized(rand, 4)
    high, low = to_tower(x)
    norm, both = tower_norm(high, low, rand)
    return from_tower(sec_mult(sec_inv4(norm, rand), high, rand), sec_mult(norm, both, rand))


@gadget(word=8)
def aes_sbox_printed(x: Sharing, rand: Rand) -> Sharing:
    """The AES S-box with the affine constant on every share. Wrong for an even share count."""
    return [share.linear(AFFINE_COLUMNS) ^ AFFINE_CONSTANT for share in sec_exp254(x, rand)]

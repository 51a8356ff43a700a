"""The field arithmetic, the masked field gadgets and the AES S-boxes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.reference import Word, aes_sbox, field, field_gadgets
from maskproof.reference.faulty import aes_sbox as faulty
from maskproof.reference.specs import aes
from tests.support.masker import Masker, seeds, unmask, words

MODULI = {2: 0x7, 4: 0x13, 8: 0x11B}

share_counts = st.integers(1, 8)
elements = st.sampled_from(sorted(MODULI)).flatmap(
    lambda k: st.tuples(st.just(k), words(k), words(k))
)


def evaluate(function, x, shares, width=8, seed=0, **options):
    masker = Masker(seed, width, shares)
    return unmask(function(masker.share(x), masker, **options))


def test_the_specification_gives_the_examples_of_fips_197():
    assert aes.multiply(0x57, 0x83) == 0xC1
    assert [aes.sbox(x) for x in (0x00, 0x01, 0x53, 0xFF)] == [0x63, 0x7C, 0xED, 0x16]


@given(a=words(8), b=words(8))
def test_barrett_multiplication(a, b):
    assert field.barrett_mul256(Word(a, 8), Word(b, 8)) == aes.multiply(a, b)
    a, b = a % 16, b % 16
    assert field.barrett_mul16(Word(a, 4), Word(b, 4)) == aes.multiply(a, b, 0x13)


@settings(max_examples=50)
@given(elements=elements, shares=share_counts, seed=seeds)
def test_sec_mult(elements, shares, seed):
    width, a, b = elements
    masker = Masker(seed, width, shares)
    x, y, product = masker.share(a), masker.share(b), aes.multiply(a, b, MODULI[width])
    assert unmask(field_gadgets.sec_mult(x, y, masker)) == product
    if width > 2:
        assert unmask(field_gadgets.sec_mult_barrett(x, y, masker)) == product


@pytest.mark.parametrize(
    "function", [field_gadgets.sec_h, field_gadgets.sec_h_grouped, field_gadgets.sec_h_table]
)
@settings(max_examples=30)
@given(elements=elements, shares=share_counts, seed=seeds, exponent=st.sampled_from([1, 2, 4, 16]))
def test_sec_h(function, elements, shares, seed, exponent):
    width, x, _ = elements
    expected = aes.power(x, exponent + 1, MODULI[width])
    assert evaluate(function, x, shares, width, seed, exponent=exponent) == expected


@pytest.mark.parametrize(
    ("function", "width", "exponent"),
    [
        (field_gadgets.sec_h_refreshed, 8, 3),
        (field_gadgets.sec_inv4, 4, 14),
        (aes_sbox.sec_exp254, 8, 254),
        (aes_sbox.sec_exp254_refreshed, 8, 254),
        (aes_sbox.tower_inverse, 8, 254),
        (faulty.flawed_cube, 8, 3),
        (faulty.flawed_cube_no_refresh, 8, 3),
        (faulty.flawed_sec_h_random_last, 8, 3),
        (faulty.flawed_exp254, 8, 254),
    ],
)
@settings(max_examples=15)
@given(x=words(8), shares=share_counts, seed=seeds)
def test_powers(function, width, exponent, x, shares, seed):
    x %= 2**width
    assert evaluate(function, x, shares, width, seed) == aes.power(x, exponent, MODULI[width])


@pytest.mark.parametrize(
    "function", [aes_sbox.aes_sbox, aes_sbox.aes_sbox_refreshed, aes_sbox.aes_sbox_tower]
)
def test_sboxes_on_every_byte(function):
    for x in range(256):
        assert evaluate(function, x, 1 + x % 4, seed=x) == aes.sbox(x)


def test_the_printed_tower_inverse_is_right_on_32_bytes():
    inverse = faulty.tower_inverse_printed
    assert sum(evaluate(inverse, x, 2) == aes.power(x, 254) for x in range(256)) == 32


def test_the_printed_affine_constant_cancels_for_even_share_counts():
    errors = [evaluate(faulty.aes_sbox_printed, 0x53, n) ^ 0xED for n in (1, 2, 3, 4)]
    assert errors == [0, 0x63, 0, 0x63]


def test_other_widths_and_exponents_are_refused():
    with pytest.raises(ValueError, match="2, 4 or 8 bits, not 5"):
        evaluate(field_gadgets.sec_h, 1, 2, width=5)
    with pytest.raises(ValueError, match="3 is not one"):
        evaluate(field_gadgets.sec_h, 1, 2, exponent=3)
    with pytest.raises(ValueError, match="8 bits, not 4"):
        evaluate(aes_sbox.sec_exp254, 1, 2, width=4)
    with pytest.raises(ValueError, match="4 bits, not 8"):
        evaluate(field_gadgets.sec_inv4, 1, 2, width=8)

"""The specifications against official vectors and outside libraries, and the masked ciphers
against the specifications."""

import hmac
from functools import partial

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maskproof.reference import aes_sbox
from maskproof.reference.biryukov import biryukov_a2b
from maskproof.reference.ciphers import aes, ascon, hmac_sha1, rectangle, simon, speck
from maskproof.reference.ciphers.gates import BIRYUKOV, PINI, REFRESHED_ISW
from maskproof.reference.coron import coron_a2b
from maskproof.reference.faulty.hmac_sha1 import insecure_opt1, insecure_opt2
from maskproof.reference.komano import komano_a2b
from maskproof.reference.multiplication import isw, pini1
from maskproof.reference.parallel import uma
from maskproof.reference.refresh import hpc_refresh, isw_refresh, simple_refresh
from maskproof.reference.specs import aes as plain_aes
from maskproof.reference.specs import ascon as plain_ascon
from maskproof.reference.specs import hmac_sha1 as plain_hmac
from maskproof.reference.specs import rectangle as plain_rectangle
from maskproof.reference.specs import simon as plain_simon
from maskproof.reference.specs import speck as plain_speck
from tests.support.masker import Masker, seeds, unmask_all, vectors


def parse(text):
    return [int(word, 16) for word in text.split()]


NSA_KEY = "1b1a1918 13121110 0b0a0908 03020100"
BLOCK_VECTORS = [
    (plain_speck, NSA_KEY, "3b726574 7475432d", "8c6fa548 454e028b"),
    (plain_simon, NSA_KEY, "656b696c 20646e75", "44c8fc20 b9dfa07a"),
    (plain_rectangle, "0 0 0 0", "0 0 0 0", "aee6 3613 44a4 99ee"),
    (plain_rectangle, "ffffffff " * 4, "ffff " * 4, "e83e efee 4a15 7a46"),
    # Not the designers': theirs are symmetric, and this one pins down the order of the rows.
    (
        plain_rectangle,
        "03020100 0b0a0908 13121110 1b1a1918",
        "0123 4567 89ab cdef",
        "d306 6bc5 a187 a37a",
    ),
]
ASCON_VECTORS = [
    (0, 12, "78ea7ae5cfebb108 9b9bfb8513b560f7 6937f83e03d11a50 3fe53f36f2c1178c 45d648e4def12c9"),
    (0, 8, "1418f8af721aa830 a5425f1f8cb31388 a01ef761bf8e1652 f01fdabf8c8a82b4 168260badf76a06"),
    (
        0x0000080100CC0002,
        12,
        "9b1e5494e934d681 4bc3a01e333751d2 ae65396c6b34b81a 3c7fd4a4d56a4db3 1a5c464906c5976d",
    ),
]
FIPS_197 = [
    (
        "000102030405060708090a0b0c0d0e0f",
        "00112233445566778899aabbccddeeff",
        "69c4e0d86a7b0430d8cdb78070b4c55a",
    ),
    (
        "2b7e151628aed2a6abf7158809cf4f3c",
        "3243f6a8885a308d313198a2e0370734",
        "3925841d02dc09fbdc118597196a0b32",
    ),
]
RFC_2202 = [
    (b"\x0b" * 20, b"Hi There", "b617318655057264e28bc0b6fb378c8ef146be00"),
    (b"Jefe", b"what do ya want for nothing?", "effcdf6ae5eb2fa2d27416d5f184df9c259a7c79"),
]

sixteen_bytes = st.binary(min_size=16, max_size=16)
shares_and_gates = st.just((2, BIRYUKOV)) | st.tuples(
    st.integers(1, 4), st.sampled_from([PINI, REFRESHED_ISW])
)


def masked_aes(key, block, shares, seed=0, **options):
    masker = Masker(seed, 8, shares)
    key, block = masker.share_all(key), masker.share_all(block)
    return bytes(unmask_all(aes.encrypt(key, block, masker, **options)))


def masked_hmac(key, message, seed=0, authenticate=hmac_sha1.authenticate, **options):
    masker = Masker(seed, 8)
    return bytes(unmask_all(authenticate(masker.share_all(key), message, masker, **options)))


def openssl_aes(key, block):
    return Cipher(algorithms.AES(key), modes.ECB()).encryptor().update(block)


@pytest.mark.parametrize(("cipher", "key", "plaintext", "ciphertext"), BLOCK_VECTORS)
def test_block_cipher_vectors(cipher, key, plaintext, ciphertext):
    assert cipher.encrypt(parse(key), parse(plaintext)) == parse(ciphertext)
    assert cipher.decrypt(parse(key), parse(ciphertext)) == parse(plaintext)


@pytest.mark.parametrize("direction", ["encrypt", "decrypt"])
class TestMaskedBlockCiphers:
    @settings(max_examples=12)
    @given(key=vectors(4, 32), block=vectors(2, 32), seed=seeds)
    def test_speck(self, direction, key, block, seed):
        masker = Masker(seed, 32)
        result = getattr(speck, direction)(masker.share_all(key), masker.share_all(block))
        assert unmask_all(result) == getattr(plain_speck, direction)(key, block)

    @pytest.mark.parametrize(
        ("masked", "plain", "count", "width"),
        [(simon, plain_simon, 2, 32), (rectangle, plain_rectangle, 4, 16)],
    )
    @settings(max_examples=12)
    @given(key=vectors(4, 32), data=st.data(), masking=shares_and_gates, seed=seeds)
    def test_with_gates(self, direction, masked, plain, count, width, key, data, masking, seed):
        block, (shares, gates) = data.draw(vectors(count, width)), masking
        masker = Masker(seed, 7, shares)  # a cipher has to ask for the widths that it needs
        shared = masker.share_all(key, 32), masker.share_all(block, width)
        result = getattr(masked, direction)(*shared, masker, gates)
        assert unmask_all(result) == getattr(plain, direction)(key, block)
        assert bool(masker.drawn) == (gates is not BIRYUKOV and shares > 1)


@pytest.mark.parametrize(("first", "rounds", "output"), ASCON_VECTORS)
def test_ascon_vectors(first, rounds, output):
    state, masker = [first, 0, 0, 0, 0], Masker(0, 64, 3)
    assert plain_ascon.permute(state, rounds) == parse(output)
    assert unmask_all(ascon.permute(masker.share_all(state), masker, rounds)) == parse(output)


@settings(max_examples=25)
@given(
    state=vectors(5, 64),
    shares=st.integers(1, 6),
    rounds=st.integers(1, 12),
    multiply=st.sampled_from([isw, pini1]),
    refresh=st.sampled_from([isw_refresh, simple_refresh]),
    refreshed=st.sampled_from([0, 1, 5]),
    seed=seeds,
)
def test_masked_ascon(state, shares, rounds, multiply, refresh, refreshed, seed):
    masker = Masker(seed, 64, shares)
    result = ascon.permute(masker.share_all(state), masker, rounds, multiply, refresh, refreshed)
    assert unmask_all(result) == plain_ascon.permute(state, rounds)
    pairs = shares * (shares - 1) // 2
    per_refresh = pairs if refresh is isw_refresh else shares - 1
    assert len(masker.drawn) == rounds * (5 * pairs + refreshed * per_refresh)


@pytest.mark.parametrize("shares", [2, 3, 4, 5, 8])
def test_masked_ascon_on_uma_and_the_hpc_refresh(shares):
    state, masker = [1, 2, 3, 4, 5], Masker(shares, 64, shares)
    result = ascon.permute(masker.share_all(state), masker, 2, uma, hpc_refresh)
    assert unmask_all(result) == plain_ascon.permute(state, 2)


@pytest.mark.parametrize("vector", FIPS_197)
def test_aes_vectors(vector):
    key, plaintext, ciphertext = map(bytes.fromhex, vector)
    assert bytes(plain_aes.encrypt(key, plaintext)) == ciphertext
    assert masked_aes(key, plaintext, 2) == ciphertext


@settings(max_examples=30)
@given(key=sixteen_bytes, block=sixteen_bytes)
def test_the_aes_specification_equals_openssl(key, block):
    assert bytes(plain_aes.encrypt(key, block)) == openssl_aes(key, block)


@pytest.mark.parametrize(
    "sbox", [aes_sbox.aes_sbox, aes_sbox.aes_sbox_refreshed, aes_sbox.aes_sbox_tower]
)
@settings(max_examples=4)
@given(key=sixteen_bytes, block=sixteen_bytes, shares=st.integers(1, 4), seed=seeds)
def test_masked_aes_equals_openssl(sbox, key, block, shares, seed):
    assert masked_aes(key, block, shares, seed, sbox=sbox) == openssl_aes(key, block)


@pytest.mark.parametrize(("key", "message", "tag"), RFC_2202)
def test_hmac_vectors(key, message, tag):
    assert plain_hmac.authenticate(key, message).hex() == tag
    assert masked_hmac(key, message).hex() == tag


@given(key=st.binary(max_size=130), length=st.integers(0, 200))
def test_the_hmac_specification_equals_pythons(key, length):
    message = bytes(range(length))
    assert plain_hmac.authenticate(key, message) == hmac.digest(key, message, "sha1")


@settings(max_examples=6)
@given(
    key=st.binary(max_size=80),
    message=st.binary(max_size=130),
    a2b=st.sampled_from([komano_a2b, coron_a2b, biryukov_a2b]),
    seed=seeds,
)
@example(key=bytes(range(64)), message=bytes(range(55)), a2b=coron_a2b, seed=1)
@example(key=bytes(range(65)), message=bytes(range(56)), a2b=biryukov_a2b, seed=2)
def test_masked_hmac_equals_pythons(key, message, a2b, seed):
    assert masked_hmac(key, message, seed, a2b=a2b) == hmac.digest(key, message, "sha1")


@pytest.mark.parametrize(
    ("authenticate", "masked_rounds"),
    [(hmac_sha1.authenticate, 80), (insecure_opt1, 40), (insecure_opt2, 20)],
)
def test_each_hmac_variant_masks_its_share_of_the_rounds(authenticate, masked_rounds):
    key, message, tag = RFC_2202[0]
    conversions = []

    def a2b(x, rand):
        conversions.append(x)
        return komano_a2b(x, rand)

    assert masked_hmac(key, message, authenticate=authenticate, a2b=a2b).hex() == tag
    assert len(conversions) == 2 * 80 + 2 * masked_rounds + 4 * 5


TWO, THREE = Masker(0, 32), Masker(0, 32, 3)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (partial(speck.encrypt, TWO.share_all([0] * 3), []), "key has 4 words, not 3"),
        (partial(speck.decrypt, THREE.share_all([0] * 4), []), "needs 2 shares, not 3"),
        (
            partial(simon.encrypt, TWO.share_all([0] * 4), THREE.share_all([0, 0]), TWO),
            "block needs 2 shares, not 3",
        ),
        (
            partial(rectangle.encrypt, TWO.share_all([0] * 4), TWO.share_all([0] * 4), TWO),
            "block has 16 bits, not 32",
        ),
        (partial(aes.encrypt, [], [], TWO), "key has 16 words, not 0"),
        (partial(ascon.permute, TWO.share_all([0] * 5, 64), TWO, 13), "1 to 12 rounds"),
        (partial(ascon.permute, TWO.share_all([0] * 5, 64), TWO, refreshed=6), "not 6"),
        (partial(hmac_sha1.authenticate, TWO.share_all([0]), b"", TWO), "8 bits, not 32"),
        (partial(plain_aes.encrypt, bytes(24), bytes(16)), "not 24 and 16"),
    ],
)
def test_arguments_of_the_wrong_shape_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()

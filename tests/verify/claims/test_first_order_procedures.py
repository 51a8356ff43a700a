"""The procedures behind the first-order and AES claims can answer both ways."""

import pytest

from maskproof.extraction.errors import InputError
from maskproof.reference import catalog
from maskproof.reference.aes_sbox import aes_sbox
from maskproof.reference.faulty.aes_sbox import flawed_cube_no_refresh
from maskproof.verify.claims import biryukov, ciphers, wang


@pytest.mark.parametrize(
    ("reciprocal", "shift", "verdict"),
    [(0x46, 6, "holds"), (0x23, 5, "holds"), (0x47, 6, "broken"), (0x46, 7, "broken")],
)
def test_barrett(reciprocal, shift, verdict):
    assert wang.barrett(8, reciprocal=reciprocal, shift=shift).verdict == verdict


@pytest.mark.parametrize(
    ("name", "verdict"), [("trichina_and", "holds"), ("flawed_and_xor", "broken")]
)
def test_uniform(name, verdict):
    assert biryukov.uniform(catalog.find(name)).verdict == verdict


@pytest.mark.parametrize(("name", "bits"), [("speck_round", 32), ("flawed_speck_round", 12)])
def test_speck_masks(name, bits):
    assert biryukov.speck_masks(catalog.find(name), 16, 5).detail.startswith(f"{bits} of 32 ")


def test_gain():
    assert [biryukov.gain(200, 150, stated).verdict for stated in (25, 33)] == ["holds", "broken"]


@pytest.mark.parametrize(
    ("sbox", "verdict"), [(aes_sbox, "holds"), (flawed_cube_no_refresh, "broken")]
)
def test_a_whole_cipher_falls_with_its_sbox(monkeypatch, sbox, verdict):
    toy = ciphers._Cipher(2, 8, lambda words, rand: [sbox(word, rand) for word in words])
    monkeypatch.setitem(ciphers._CIPHERS, "toy", toy)
    assert ciphers.probing_secure("toy", 2).verdict == verdict


def test_an_unknown_cipher_is_refused():
    with pytest.raises(InputError, match="no cipher 'des'"):
        ciphers.probing_secure("des", 2)

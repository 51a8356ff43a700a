"""AES on AVX2: every entry of its tables, the route to its verdict, and the paper's figures."""

import re

import pytest

from maskproof.reference.specs import aes
from maskproof.verify.assembly.cost import costs
from maskproof.verify.limits import LimitHit
from maskproof.verify.methods import Question
from maskproof.verify.methods.composed import Attempt
from maskproof.verify.shipped.table import find
from maskproof.verify.shipped.whole import wholes_of
from tests.support.machines import load, need_assembler
from tests.verify.methods.test_regions import limits

TWO_SHARES = find("aes128", "avx2", 2)


@pytest.mark.parametrize("name", ["aes128", "aes128_x254"])
@pytest.mark.parametrize(("shares", "variant"), [(1, "unmasked"), (2, "plain")])
def test_every_byte_goes_through_the_first_round(name, shares, variant):
    session = load(find(name, "avx2", shares, variant))
    (keys,) = session.call("expand_key", key=bytes(32))
    for start in range(0, 256, 32):
        blocks = bytes(range(start, start + 32))
        (result,) = session.call("encrypt", keys=keys, block=blocks)
        wanted = aes.encrypt(bytes(16), blocks[:16]) + aes.encrypt(bytes(16), blocks[16:])
        assert result.combined() == bytes(wanted)


def test_look_ups_go_to_the_regions_at_first_order():
    need_assembler("avx2")
    (whole,) = wholes_of(TWO_SHARES)
    result = whole.check()
    assert (result.verdict, result.method) == ("holds", "regions")
    assert result.derivation.rule == "tight"  # as published, its S-box is not NI


def test_the_slowdown_is_set_beside_the_published_one():
    load(TWO_SHARES)
    expand_key, encrypt = costs(TWO_SHARES.id)
    slowdown = encrypt["nanoseconds"] / encrypt["unmasked_nanoseconds"]
    assert expand_key["published"] is None
    assert encrypt["published"]["ratio"] == pytest.approx(slowdown / 4.3)


@pytest.mark.parametrize("shares", [2, pytest.param(3, marks=pytest.mark.full)])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        # The masks of the key schedule: their nibbles overlap, or they are zero.
        (r"vpsrlvd\s+glob_data \+ \d+\(%rip\),", "vmovdqa"),
        (r"vpbroadcastd\s+\(%r\w+\), (%ymm\d+)(?=\s+vpsrlvd)", r"vpxor \1, \1, \1"),
    ],
)
def test_the_rules_refuse_a_spoilt_nibble_mask(shares, old, new):
    need_assembler("avx2")
    cipher = find("aes128", "avx2", shares)
    (whole,) = wholes_of(cipher)
    assembly, count = re.subn(old, new, cipher.path.read_text())
    assert count > 1
    with pytest.raises(LimitHit, match="do not compose"):
        Attempt(
            Question(whole.lift(assembly), "probing", shares - 1, "value", "word", limits())
        ).prove()


def test_sec_h_without_its_blind_is_broken():
    need_assembler("avx2")
    cipher = find("aes128_x254", "avx2", 2)
    (whole,) = wholes_of(cipher)
    blind = r"vmovdqu\s+32\(%r\w+\), (%ymm\d+)(?=\s+vpandn)"
    assembly, count = re.subn(blind, r"vpxor \1, \1, \1", cipher.path.read_text(), count=1)
    assert count == 1
    result = whole.check(assembly)
    assert (result.verdict, result.method) == ("broken", "regions")

"""What is particular to bitsliced AES on ARM: its speed, and the form of its round keys."""

import random

import numpy as np
import pytest

from maskproof.verify.assembly.cost import costs
from maskproof.verify.shipped.running.session import Session
from maskproof.verify.shipped.table import find

KEY = bytes.fromhex("2b7e151628aed2a6abf7158809cf4f3c")
# FIPS 197, appendix A.1. These four rounds have the four ways in which the rows can lag.
ROUND_KEYS = {
    0: KEY.hex(),
    1: "a0fafe1788542cb123a339392a6c7605",
    3: "3d80477d4716fe3e1e237e446d7a883b",
    10: "d014f9a8c9ee2589e13f0cc8b6630ca6",
}


@pytest.mark.parametrize(
    ("shares", "unit", "published", "part"),
    [(2, "cycles", 5288, 1), (3, "instructions", 50950, 0.3), (4, "instructions", 76955, 0.3)],
)
def test_a_block_costs_at_most_its_part_of_the_published_figure(shares, unit, published, part):
    row = next(
        row
        for row in costs(f"armv7m/aes128_n{shares}")
        if (row["function"], row["variant"]) == ("encrypt", "plain")
    )
    call = row["cycles"]["cortex-m3"] if unit == "cycles" else row["instructions"]
    assert (row["published"]["unit"], row["published"]["figure"]) == (unit, published)
    assert row["published"]["ratio"] == pytest.approx(call / 2 / published)
    assert call / 2 <= part * published


@pytest.mark.parametrize("variant", ["plain", "hardened"])
def test_round_keys_have_the_documented_form(variant):
    cipher = find("aes128", "armv7m", 2, variant)
    session = Session(cipher, cipher.path.read_text(), random.Random(0).randbytes)
    (keys,) = session.call("expand_key", key=bytes(16) + KEY)
    planes = np.frombuffer(keys.combined(), "<u4").reshape(11, 8).tolist()
    for number, wanted in ROUND_KEYS.items():
        places = [8 * r + 2 * ((c + number * r) % 4) + 1 for c in range(4) for r in range(4)]
        found = [sum((x >> at & 1) << k for k, x in enumerate(planes[number])) for at in places]
        assert bytes(byte ^ (0x63 if number else 0) for byte in found).hex() == wanted

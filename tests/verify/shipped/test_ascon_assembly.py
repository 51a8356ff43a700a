"""What is particular to Ascon in assembly. The tests of every cipher cover the rest."""

import re
from functools import partial

import pytest

from maskproof.verify.assembly.cost import costs
from maskproof.verify.assembly.emit import emit
from maskproof.verify.check import check_circuit
from maskproof.verify.shipped.table import find
from maskproof.verify.shipped.whole import wholes_of
from tests.support.machines import need_assembler


def whole_of(name, target, shares, variant="plain"):
    (whole,) = wholes_of(find(name, target, shares, variant))
    return whole


@pytest.mark.parametrize(("shares", "theirs"), [(2, 3216), (3, 6051), (4, 10616)])
def test_no_more_instructions_than_the_ascon_team(shares, theirs):
    (row,) = (x for x in costs(f"armv7m/ascon_p12_n{shares}") if x["variant"] == "plain")
    assert row["instructions"] <= theirs == row["published"]["figure"]


@pytest.mark.parametrize("shares", [2, 4])
def test_shares_in_one_register_resist_lane_probes_only(shares):
    circuit = whole_of("ascon_p8_lanes", "avx2", shares).lift()
    check = partial(check_circuit, circuit, model="value", timeout=60)
    assert check("pini", probe="lane").verdict == "holds"
    assert check("probing", order=1, probe="word").verdict == "broken"


def test_the_header_says_so(tmp_path):
    header = emit("ascon_p8_lanes", tmp_path, target="avx2", shares=2, variant="plain")[1]
    assert "LANE PROBES ONLY" in " ".join(header.read_text().replace("*", "").split())


def test_lanes_that_all_share_a_random_word_are_broken():
    """The result stays right, so only the verdict can tell."""
    need_assembler("avx2")
    whole = whole_of("ascon_p8_lanes", "avx2", 4)
    assembly, count = re.subn(r"vpermq\s+\$80,", "vpermq $0,", whole.unit.path.read_text())
    assert count == 5
    assert whole.check(assembly, timeout=60).verdict == "broken"


@pytest.mark.parametrize(("variant", "verdict"), [("hardened", "holds"), ("plain", "broken")])
def test_only_the_hardened_variant_resists_transitions(variant, verdict):
    circuit = whole_of("ascon_p8", "armv7m", 2, variant).lift()
    assert check_circuit(circuit, "probing", model="transition").verdict == verdict

"""The link between the theorems on words and the Python references can fail."""

import importlib
import shutil
from pathlib import Path

import pytest

from maskproof.extraction.load import load
from maskproof.reference.kogge_stone import levels
from proofs.links import words
from proofs.links.library import Library, LinkError

COQ = Path(__file__).parents[2] / "proofs" / "coq"

needs_library = pytest.mark.skipif(
    not (shutil.which("coqc") and (COQ / "WordLink.vo").exists()), reason="run `make coq` first"
)


def traced(gadget, shares, word):
    return load(gadget, shares=shares, word=word).circuit


@pytest.fixture
def link(tmp_path):
    def compile_link(gadget, circuit):
        text = words.HEADER + words.link(gadget, circuit, "traced")
        Library(COQ, tmp_path).compile("Link", text)

    return compile_link


MUTATIONS = {
    "a level is missing": (
        ("coron_add", 2, 34),
        ("coron", "levels", lambda width, carry_in: levels(width - 1, carry_in)),
    ),
    "no level for the incoming carry": (
        ("biryukov_sub_carry_in", 2, 5),
        ("biryukov", "levels", lambda width, carry_in: levels(width)),
    ),
    "the same sum, with the old mask taken off first": (
        ("biryukov_add", 2, 8),
        ("biryukov", "remask", lambda x, mask: [x[0] ^ x[1] ^ mask, mask]),
    ),
    "another affine constant": (("aes_sbox", 2, 8), ("aes_sbox", "AFFINE_CONSTANT", 0x62)),
    "another tower": (("aes_sbox_tower", 2, 8), ("aes_sbox", "_LAMBDA", 0xD)),
    "another reciprocal": (
        ("sec_mult_barrett", 1, 8),
        ("field", "barrett_mul256.__defaults__", (0x47, 6)),
    ),
}


@needs_library
@pytest.mark.parametrize(("instance", "change"), MUTATIONS.values(), ids=MUTATIONS)
def test_a_mutated_reference_fails_the_link(link, monkeypatch, instance, change):
    module, name, replacement = change
    link(instance[0], traced(*instance))
    target = importlib.import_module(f"maskproof.reference.{module}")
    owner, _, name = name.rpartition(".")
    monkeypatch.setattr(getattr(target, owner) if owner else target, name, replacement)
    with pytest.raises(LinkError, match="word_eqb"):
        link(instance[0], traced(*instance))


@needs_library
def test_a_printed_adder_is_not_the_proved_one(link):
    with pytest.raises(LinkError, match="word_eqb"):
        link("komano_add", traced("komano_add_printed", 2, 8))


@needs_library
def test_the_kind_of_sharing_is_part_of_the_link(link):
    circuit = traced("coron_a2b", 2, 8)
    link("coron_a2b", circuit)
    circuit.inputs[0] = circuit.inputs[0]._replace(arithmetic=False)
    with pytest.raises(LinkError, match="Unable to unify"):
        link("coron_a2b", circuit)


def test_an_operation_without_a_meaning_is_refused():
    with pytest.raises(ValueError, match="cannot express this LOOKUP gate"):
        words.link("sec_inv4", traced("sec_h_table", 2, 4), "traced")

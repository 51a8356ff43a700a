"""Probes that see 64 bits of a vector register."""

import pytest

from maskproof.extraction.leakage import observe
from maskproof.extraction.machine.lift import lift
from maskproof.verify.assembly.assemble import can_assemble
from maskproof.verify.check import check_circuit
from maskproof.verify.commands.cli import main

pytestmark = pytest.mark.skipif(not can_assemble("avx2"), reason="it needs an x86-64 assembler")

SHARES_IN_LANES = "c=out[2]:u64,a=in[2]:u64"
COPY = "vmovdqu (%rsi), %xmm0; {}; vmovdqu %xmm0, (%rdi)"


def written(folder, body):
    (path := folder / "f.s").write_text(f".text\n.globl f\n.type f, @function\nf: {body}\nret\n")
    return path


def verdicts(circuit, model="value"):
    return [
        check_circuit(circuit, "probing", model=model, probe=probe).verdict
        for probe in ("bit", "lane", "word")
    ]


@pytest.mark.parametrize(
    ("extra", "model", "expected"),
    [
        ("nop", "value", "holds holds broken"),
        ("nop", "transition", "holds holds broken"),
        # The shares change places, and so overwrite each other.
        ("vpshufd $0x4e, %xmm0, %xmm0", "value", "holds holds broken"),
        ("vpshufd $0x4e, %xmm0, %xmm0", "transition", "broken broken broken"),
        # The low halves of both shares come into one lane.
        ("vpshufd $0x08, %xmm0, %xmm1", "value", "holds broken broken"),
        # So do the low half of one and the high half of the other, which show nothing.
        ("vpshufd $0x0c, %xmm0, %xmm1", "value", "holds holds broken"),
    ],
)
def test_a_lane_lies_between_a_bit_and_a_word(extra, model, expected, tmp_path):
    circuit = lift(written(tmp_path, COPY.format(extra)), target="avx2", args=SHARES_IN_LANES)
    assert verdicts(circuit, model) == expected.split()


def test_two_narrow_shares_lie_in_one_lane(tmp_path):
    path = written(tmp_path, "vmovq (%rsi), %xmm0; vmovq %xmm0, (%rdi)")
    circuit = lift(path, target="avx2", args="c=out[2]:u32,a=in[2]:u32")
    assert verdicts(circuit) == ["holds", "broken", "broken"]


def test_a_wide_share_takes_four_probes(tmp_path):
    path = written(
        tmp_path,
        "; ".join(f"vmovdqu {at}(%rsi), %ymm0; vmovdqu %ymm0, {at}(%rdi)" for at in (0, 32)),
    )
    circuit = lift(path, target="avx2", args="c=out[2],a=in[2]")
    probes = list(observe(circuit, probe="lane"))
    assert [sum(mask.bit_count() for _, mask in probe.sees) for probe in probes] == [64] * 16
    # PINI shows an output share whole.
    whole = [x for x in observe(circuit, probe="lane", whole_outputs=True) if x.output is not None]
    assert [sum(mask.bit_count() for _, mask in probe.sees) for probe in whole] == [256] * 2


def test_the_command_line(tmp_path, capsys):
    path = written(tmp_path, COPY.format("nop"))
    words = ["check", str(path), "--args", SHARES_IN_LANES, "--property", "probing"]
    assert main([*words, "--probe", "lane"]) == 0
    assert "lane probes" in capsys.readouterr().out
    assert main(words) == 1


def test_a_lane_of_a_python_gadget_is_its_word():
    assert main(["check", "isw", "--shares", "3", "--property", "sni", "--probe", "lane"]) == 0
    assert (
        main(["check", "bdf_sliced", "--shares", "2", "--property", "ni", "--probe", "lane"]) == 1
    )

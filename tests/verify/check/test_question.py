"""No `holds` about another question than the one that the user means."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.verify.check import Machine, ReadingNote, check, check_circuit
from maskproof.verify.commands.cli import main
from maskproof.verify.export import export

FAULTS = Path(__file__).parents[2] / "faults"
THUMB = ".syntax unified\n.thumb\n.global f\n.thumb_func\nf:\n"
SILENT = "proc G: inputs: a[0:1] outputs: randoms: r;\n t := a0 + r;\nend\n"

needs_arm = pytest.mark.skipif(not shutil.which("arm-none-eabi-as"), reason="needs the assembler")
needs_gcc = pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
unread = pytest.mark.filterwarnings("ignore:.*never reads")


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs a command line among the faulty files, for its status and all that it prints."""
    monkeypatch.chdir(FAULTS)

    def run(line):
        return main(line.split()), "".join(capsys.readouterr())

    return run


@pytest.fixture
def thumb(tmp_path):
    """The verdict on some instructions, in the value model."""

    def verdict(text, args, property="probing", **options):
        (path := tmp_path / "f.s").write_text(THUMB + text.replace(";", "\n") + "\nbx lr\n")
        [result] = check(path, [property], model="value", machine=Machine(args=args), **options)
        return result.verdict

    return verdict


@pytest.mark.parametrize(
    ("line", "status", "text"),
    [
        ("check class_regs.py:on_class --shares 2 --model transition", 1, "cpu.regs[0] at"),
        ("check class_regs.py:on_instance --shares 2 --model transition", 1, "cpu.regs[0] at"),
        ("check py_random.py:shuffled --shares 2", 2, "py_random.py:7: this code draws from"),
        ("export py_random.py:shuffled --shares 2 --to mv", 2, "add a parameter rand"),
        ("check high_order.mv", 2, "give an order of at most 1, not 5"),
        ("export high_order.mv --to mv", 2, "give an order of at most 1, not 5"),
        ("check high_order.mv --order 1", 0, "holds: Refresh, ni at order 1"),
        ("check high_order.mv --order 5 --property probing", 1, "broken"),
        ("check plain.py:plain_and --shares 1 --order 1 --property ni", 2, "not masked"),
        ("check plain.py:plain_and --shares 1 --order 1 --property pini", 2, "not masked"),
        ("check plain.py:plain_and --shares 1 --order 1", 1, "ni, sni, pini left out"),
        ("check two_procs.mv", 1, "broken: Mult"),
        ("check two_procs.mv --function Mult", 1, "broken: Mult"),
        ("check two_procs.mv --function Mult --property probing", 1, "broken: Mult"),
        ("check two_procs.mv --function Refresh", 0, "holds: Refresh, pini"),
        ("check two_procs.mv --function mul", 2, "did you mean Mult?"),
        ("check two_procs.mv --property probing", 2, "commands are about Mult"),
        ("check two_procs.mv --equals isw_refresh", 2, "choose one with --function"),
        ("export two_procs.mv --to mv", 2, "choose one with --function"),
        ("export two_procs.mv --to mv --function Mult", 0, "Probing Mult"),
        ("check two_procs.mv --args a=in[2]", 2, "--args applies only to machine code"),
        ("check isw --shares 2 --target avx2", 2, "--target applies only to machine code"),
        ("check plain.py:plain_and --shares 2 --function g", 2, "x.py:FUNCTION"),
        ("export isw --shares 2 --to mv --function g", 2, "--function applies only"),
        ("check leak_only.mv", 0, "holds: G, ni"),
        ("check leak_only.mv --function Show", 2, "y0 is never assigned"),
        ("check calls_equals.mv --equals simple_refresh", 0, "holds: Top, equivalence"),
    ],
)
def test_gadget_files(command, line, status, text):
    found, printed = command(line)
    assert (found, text in printed) == (status, True), printed


@needs_arm
@pytest.mark.parametrize(
    ("line", "status", "text"),
    [
        ("check inplace.s --args a=in[3],r=rand[2]", 2, "stores into a[0], but a is declared in"),
        ("export inplace.s --args a=in[3],r=rand[2] --to mv", 2, "declare it inout"),
        ("check inplace.s --args a=inout[3],r=rand[2] --model value", 1, "broken: refresh, sni"),
        ("check padded_struct.s --args s=in[4] --order 1 --model value", 2, "2 of the 4 shares"),
        ("check padded_struct.s --args s=inout[4] --order 1 --model value", 2, "2 of the 4 shares"),
        ("check padded_struct.s --args s=in[4] --order 1 --property ni", 1, "broken"),
        ("check padded_struct.s --args s=in[2] --property probing", 1, "broken"),
        ("export padded_struct.s --args s=in[4] --to mv", 2, "2 of the 4 shares"),
        ("check padded_struct.s --args s=in[2] --property sni", 2, "as out or inout in --args"),
        ("check padded_struct.s --args s=in[2] --equals isw_refresh", 2, "an output sharing"),
        (
            "check inplace.s leak_only.mv --function refresh --args a=inout[3],r=rand[2] "
            "--property ni --model value",
            0,
            "holds: G, ni",
        ),
    ],
)
def test_machine_code(command, line, status, text):
    found, printed = command(line)
    assert (found, text in printed) == (status, True), printed


@pytest.mark.parametrize("property", ["ni", "sni", "pini"])
def test_a_circuit_is_refused_as_many_probes_as_shares(property):
    circuit = load("isw_refresh", shares=3).circuit
    assert check_circuit(circuit, property, order=2).verdict == "holds"
    with pytest.raises(InputError, match="at most 2, not 3"):
        check_circuit(circuit, property, order=3)


def test_a_claim_is_refused_as_a_check_is(tmp_path, capsys):
    claim = {"id": "c", "source": "s", "statement": "s", "kind": "security", "verdict": "holds"}
    claim |= {"gadget": str(FAULTS / "high_order.mv"), "property": "ni", "order": 2}
    lines = (f"{key} = {json.dumps(value)}" for key, value in claim.items())
    (path := tmp_path / "claims.toml").write_text(
        "\n".join(["schema = 1", 'paper = "p"', "[[claim]]", *lines])
    )
    assert main(["audit", str(path)]) == 2
    assert "at most 1, not 2" in "".join(capsys.readouterr())


def test_without_an_output_sni_and_pini_are_refused_or_left_out(tmp_path):
    (path := tmp_path / "g.mv").write_text(SILENT)
    for property in "sni", "pini":
        with pytest.raises(InputError, match="no output sharing"):
            check(path, [property])
    with pytest.warns(ReadingNote, match="sni, pini left out"):
        assert [result.property for result in check(path)] == ["probing", "ni"]
    with pytest.warns(ReadingNote, match="sni left out"):
        assert "SNI" not in export(str(path), "mv")
    path.write_text(SILENT + "SNI G")
    with pytest.raises(InputError, match="no output sharing"):
        check(path)


def test_a_note_names_the_other_procedures_with_commands(tmp_path):
    (path := tmp_path / "g.mv").write_text((FAULTS / "two_procs.mv").read_text() + "NI Refresh")
    with pytest.warns(ReadingNote, match="has commands for Mult"):
        assert [result.gadget for result in check(path, ["ni"])] == ["Refresh"]


def test_an_unassigned_output_gives_the_caller_no_value(tmp_path):
    text = (FAULTS / "leak_only.mv").read_text()
    (path := tmp_path / "g.mv").write_text(text.replace("c := a;", "c0 := t0; c1 := a1;"))
    with pytest.raises(InputError, match=r"g\.mv:7: t0 has no value"):
        check(path)


@pytest.mark.parametrize(
    "name", ["notes.txt", "notes.mv", "../notes.txt", "../notes.mv", "link.mv"]
)
@pytest.mark.parametrize("contents", ["hunter2 = 1", "NI hunter2 hunter2", "%hunter2"])
def test_read_file_quotes_nothing_of_a_file_that_it_cannot_parse(tmp_path, name, contents):
    (folder := tmp_path / "gadgets").mkdir()
    for other in "notes.txt", "notes.mv", "../notes.txt", "../notes.mv":
        (folder / other).write_text(contents)
    (folder / "link.mv").symlink_to("../notes.txt")
    (folder / "g.mv").write_text(f"read_file {name}\n{SILENT}")
    outside = name in ("../notes.txt", "link.mv")
    with pytest.raises(InputError, match="only .mv files" if outside else ":1: read_file") as error:
        load(str(folder / "g.mv"))
    assert "hunter2" not in error.value.cause and "%" not in error.value.cause


@needs_arm
@pytest.mark.parametrize(
    ("text", "other", "refusal"),
    [
        ("str r2, [r0, #4]", "b=scratch[1]", r"stores into a\[1\], .* inout"),
        ("strb r2, [r0, #5]", "b=scratch[1]", r"stores into a\[1\]\+1"),
        ("str r2, [r1]", "b=public[1]", "b is declared public; declare it out"),
        ("str r2, [r1]", "b=bytes:00000000", "b is declared bytes"),
        ("str r2, [r1]", "b=rand[1]", "b is declared rand"),
        ("str r2, [r1]", "b=scratch[1]", None),
        ("ldr r12, [r1]; eor r2, r12; str r2, [r1]", "b=rand[1]", None),
        ("ldr r12, [r1]; add r12, #1; str r12, [r1]", "b=public[1]", None),
        ("mov r2, #0; str r2, [r0]; str r2, [r1]", "b=rand[1]", None),
        ("mvn r12, r2; str r12, [r0]; str r2, [r0]", "b=scratch[1]", None),
    ],
)
def test_a_result_cannot_be_left_in_an_input(thumb, text, other, refusal):
    arguments = f"ldr r2, [r0]; ldr r3, [r0, #4]; {text}", f"a=in[2],{other}"
    if refusal is None:
        assert thumb(*arguments) == "holds"
    else:
        with pytest.raises(InputError, match=refusal):
            thumb(*arguments)


REFRESH_TWO = "ldr r3, [r1]; ldr r2, [r0]; eor r2, r3; str r2, [r0]; ldr r2, [r0, #4]; eor r2, r3"


@needs_arm
@unread
@pytest.mark.parametrize(
    ("text", "args", "options"),
    [
        ("ldr r1, [r0]; mvns r1, r1; str r1, [r0]", "a=inout[3]", {}),
        ("ldr r2, [r0, #4]; eors r2, r1; str r2, [r0, #4]", "a=inout[2],k=public", {}),
        ("ldr r1, [r0]; adds r1, #5; str r1, [r0]", "a=inout[2]:arith", {}),
        ("ldrb r1, [r0]; eor r1, #5; strb r1, [r0]", "a=inout[2]", {"word": 32}),
        ("ldr r2, [r0]; ldr r3, [r0, #4]", "a=in[2],b=in[2]", {}),
        ("ldr r2, [r0]; ldr r3, [r0, #4]; ror r2, #3; ror r3, #3", "a=in[4][2]", {}),
        (
            f"{REFRESH_TWO}; str r2, [r0, #4]",
            "a=inout[3],r=rand[1]",
            {"property": "ni", "order": 1},
        ),
    ],
)
def test_unread_words_can_be_harmless(thumb, text, args, options):
    assert thumb(text, args, **options) == "holds"


@needs_arm
@unread
@pytest.mark.parametrize(
    ("text", "args", "options", "cause"),
    [
        ("nop", "a=in[2]", {}, "never reads any share"),
        ("ldr r1, [r0]; mvn r1, r1", "a=in[2]", {}, "1 of the 2"),
        ("ldr r1, [r0]; lsl r1, #1; str r1, [r0]", "a=inout[2]", {}, "1 of the 2"),
        (
            "ldr r2, [r0]; ldr r3, [r1]; eor r2, r3; str r2, [r0]",
            "a=inout[2],b=inout[2]",
            {},
            "1 of",
        ),
        (
            "ldr r2, [r0]; ldr r3, [r1]; eor r2, r3; stm r0, {r2, r3}",
            "a=inout[2],r=rand[1]",
            {},
            "1 of",
        ),
        (f"{REFRESH_TWO}; str r2, [r0, #4]", "a=inout[4],r=rand[1]", {"property": "ni"}, "order 1"),
        ("ldm r0, {r0-r3}; eor r0, r1", "a=in[4]", {"order": 1}, "2 of the 4"),
        (
            "ldr r1, [r0, #16]; ldr r2, [r0, #20]; eor r1, r2",
            "a=in[2][4]",
            {"order": 1},
            r"shares of a\[1\]",
        ),
        ("ldr r1, [r0]; eor r1, r1, r1, lsr #16; str r1, [r0]", "a=inout[2]", {}, "--word"),
        ("ldr r1, [r0]; eor r1, r1, r1, ror #8", "a=inout[4]", {"word": 32}, "apart"),
        ("ldr r1, [r0]; uxtb r2, r1; ubfx r3, r1, #8, #8; add r2, r3", "a=in[2]", {}, "apart"),
        ("ldm r0, {r1, r2}; eor r1, r1, r1, lsr #8", "a=in[4][2]", {}, "first 8 of the 32"),
        ("ldrh r1, [r0]; ldrh r1, [r0, #2]; ldr r2, [r0, #4]", "a=in[2][2]", {"word": 32}, "apart"),
    ],
)
def test_a_verdict_cannot_rest_on_unused_shares(thumb, text, args, options, cause):
    with pytest.raises(InputError, match=cause):
        thumb(text, args, **options)


@needs_arm
@unread
def test_a_leak_is_reported_though_a_share_is_unused(thumb):
    text = "ldm r0, {r2, r3}; eor r2, r3; ldr r2, [r1]"
    assert thumb(text, "a=in[2],b=in[2]") == "broken"


@needs_gcc
@pytest.mark.parametrize("word", [None, 256, 128, 64, 32])
def test_narrow_shares_in_a_vector(tmp_path, word):
    path = tmp_path / "packed.o"
    subprocess.run(["gcc", "-O2", "-mavx2", "-c", FAULTS / "packed.c", "-o", path], check=True)
    options = {"word": word, "model": "value", "machine": Machine(args="s=inout[8]")}
    if word == 32:
        assert check(path, ["probing"], **options)[0].verdict == "broken"
    else:
        with pytest.raises(InputError, match=r"several shares .* --word"):
            check(path, ["probing"], **options)

"""Small firmware that `--args` cannot describe, with the right answer for each function."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from maskproof import InputError, Machine, check
from maskproof.verify.check.report import describe
from maskproof.verify.commands.cli import main
from maskproof.verify.export import export
from maskproof.verify.tvla import load_code, tvla

FIRMWARE = Path(__file__).parents[2] / "machine_code/firmware"
HARNESSES = FIRMWARE / "harnesses.py"


def decided(file, function, harness, **options):
    (result,) = check(
        FIRMWARE / f"{file}.s",
        "probing",
        machine=Machine(function=function),
        harness=f"{HARNESSES}:{harness}",
        **{"model": "value"} | options,
    )
    return result


@pytest.mark.parametrize(
    ("name", "options", "leak"),
    [
        ("rotated", {"model": "transition", "probe": "bit"}, "eor.w r1, r1, r2"),
        ("rng_global", {}, "= a[0] ^ a[1]"),
        ("rng_call", {}, "= a[0] ^ a[1]"),
        ("plain_secret", {"model": "transition"}, "eor.w r2, r3, r2"),
        ("public_result", {}, "public_result.s:27"),
        ("shares_in_registers", {}, "= a[0] ^ a[1]"),
    ],
)
def test_good_holds_and_bad_is_broken_where_it_leaks(name, options, leak):
    assert decided(name, "good", name, **options).verdict == "holds"
    bad = decided(name, "bad", name, **options)
    assert bad.verdict == "broken"
    assert leak in describe(bad)


def test_globals_start_with_the_files_contents_under_a_harness_only():
    assert decided("initialised_flag", "good", "remask").verdict == "holds"
    machine = Machine(args="c=out[2],a=in[2],r=rand[1]")
    (result,) = check(FIRMWARE / "initialised_flag.s", "probing", model="value", machine=machine)
    assert result.verdict == "broken"


def test_a_pool_that_nobody_fills_is_zero():
    assert decided("rng_global", "good", "remask").verdict == "broken"


@pytest.mark.parametrize(("function", "verdict"), [("good", "holds"), ("bad", "broken")])
def test_args_takes_shares_in_registers(function, verdict):
    machine = Machine(function=function, args="a0=in,a1=in,r=rand")
    (result,) = check(FIRMWARE / "shares_in_registers.s", "probing", model="value", machine=machine)
    assert result.verdict == verdict


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("a=in,b=in", "name all those of a secret, as in a0=in,a1=in"),
        ("a0=in,a2=in", "name all those of a secret"),
        ("a0=in,a1=in:arith", "different options"),
        ("a0=in,a1=in,b=in[3]", "b has 3 shares but a has 2"),
        ("a0=in,a1=in,c=out", "give one to four lengths"),
    ],
)
def test_args_refuses_an_incomplete_sharing_in_registers(args, cause):
    with pytest.raises(InputError, match=cause):
        check(FIRMWARE / "shares_in_registers.s", machine=Machine(function="good", args=args))


def test_a_dummy_load_clears_the_read_bus_but_not_the_write_bus():
    machine, file = Machine(args="c=out[2],a=in[2]"), FIRMWARE / "dummy_load.s"
    assert check(file, "probing", model="transition", machine=machine)[0].verdict == "holds"
    (result,) = check(file, "probing", model="cortex-m0plus", machine=machine)
    assert result.verdict == "broken"
    assert "write bus" in describe(result)


@pytest.mark.parametrize("name", ["rotated", "plain_secret", "public_result"])
def test_the_t_test_takes_a_harness(name):
    def flagged(function):
        machine, harness = Machine(function=function), f"{HARNESSES}:{name}"
        circuit = load_code(FIRMWARE / f"{name}.s", machine=machine, harness=harness)
        model = "transition" if name == "plain_secret" else "value"
        return tvla(circuit, model=model, traces=2000, jobs=1)[0].flagged > 0

    assert (flagged("good"), flagged("bad")) == (False, True)


@pytest.mark.parametrize(("function", "verdict"), [("good", "holds"), ("bad", "broken")])
def test_export_takes_a_harness(tmp_path, function, verdict):
    machine, harness = Machine(function=function), f"{HARNESSES}:rng_global"
    with pytest.warns(UserWarning, match="reads of entropy"):
        text = export(
            str(FIRMWARE / "rng_global.s"), "mv", model="value", machine=machine, harness=harness
        )
    assert text.startswith("(* answered by the harness: reads of entropy *)")
    (tmp_path / "x.mv").write_text(text)
    assert check(tmp_path / "x.mv", "probing")[0].verdict == verdict


@pytest.mark.parametrize("command", [["check"], ["tvla", "--traces=200", "--jobs=1"]])
def test_reports_name_the_harness_and_what_it_leaves_out(capsys, command):
    words = [*command, str(FIRMWARE / "plain_secret.s"), "--function=good", "--model=value"]
    words.append(f"--harness={HARNESSES}:plain_secret")
    assert main(words) == 0
    assert "unobserved: k" in capsys.readouterr().out
    assert main([*words, "--json"]) == 0
    record, digest = json.loads(capsys.readouterr().out), sha256(HARNESSES.read_bytes()).hexdigest()
    assert {"path": str(HARNESSES), "sha256": digest} in record["files"]
    (row,) = record["results"]
    assert row["harness"]["sha256"] == digest
    assert row["caveats"] == ["unobserved: k, wherever moved unchanged"]


def test_a_checkpoint_belongs_to_one_harness(tmp_path):
    harness, file = tmp_path / "h.py", FIRMWARE / "initialised_flag.s"
    harness.write_bytes(HARNESSES.read_bytes())
    options = {"harness": f"{harness}:remask", "checkpoint": tmp_path / "c.json", "model": "value"}
    for _ in range(2):
        assert check(file, "probing", **options)[0].verdict == "holds"
    harness.write_bytes(HARNESSES.read_bytes() + b"# changed\n")
    with pytest.raises(InputError, match="for another gadget"):
        check(file, "probing", **options)


def test_a_claims_file_takes_a_harness(tmp_path, capsys):
    for file in HARNESSES, FIRMWARE / "plain_secret.s":
        (tmp_path / file.name).write_bytes(file.read_bytes())
    claim = """
[[claim]]
id = "{0}"
kind = "security"
statement = "Sharing the key shows nothing but its load."
gadget = "plain_secret.s"
function = "{0}"
harness = "harnesses.py:plain_secret"
property = "probing"
model = "transition"
verdict = "{1}"
"""
    claims = tmp_path / "claims.toml"
    claims.write_text("schema = 2" + claim.format("good", "holds") + claim.format("bad", "broken"))
    assert main(["audit", str(claims)]) == 0
    assert "unobserved: k" in capsys.readouterr().out
    claims.write_text("schema = 2" + claim.format("good", "holds") + 'args = "a=in[2]"\n')
    assert main(["audit", str(claims)]) == 2
    assert "a harness describes the arguments" in capsys.readouterr().err

"""Running the real maskVerif and IronMask, and the stage in which maskVerif rechecks us."""

import json
import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.extraction.writers.mv import OPTIONS, PROPERTIES
from maskproof.reference.ops import Op
from maskproof.verify import peers
from maskproof.verify.check import check, check_circuit
from maskproof.verify.peers import crosscheck
from tests.support.programs import program

CASES = Path(__file__).parents[2] / "cases"

needs_maskverif = pytest.mark.skipif(not peers.find_maskverif(), reason="no maskVerif on the PATH")
needs_ironmask = pytest.mark.skipif(not peers.find_ironmask(), reason="no IronMask on the PATH")


def gadget(name, shares=3):
    return load(name, shares=shares, variables=True).circuit


@needs_maskverif
@pytest.mark.parametrize("property", PROPERTIES)
def test_maskverif_answers_both_ways(property):
    assert peers.run_maskverif(gadget("isw"), property).verdict == "secure"
    assert peers.run_maskverif(gadget("isw"), property, model="glitch").verdict == "rejected"


@needs_ironmask
def test_ironmask_answers_both_ways():
    assert peers.run_ironmask(gadget("isw"), "sni").verdict == "secure"
    assert peers.run_ironmask(gadget("isw"), "sni", model="glitch").verdict == "rejected"
    assert peers.run_ironmask(gadget("dom"), "ni", model="glitch").verdict == "secure"


@needs_ironmask
def test_a_tools_error_is_no_verdict():
    result = peers.run_ironmask(gadget("isw"), "sni", model="transition")
    assert result.verdict == "error"
    assert "not found" in result.detail


@needs_maskverif
def test_a_file_that_maskverif_refuses_is_no_verdict(monkeypatch):
    text = (CASES / "unknown_name.mv").read_text()
    monkeypatch.setattr(peers, "write_mv", lambda *_: text)
    assert peers.run_maskverif(gadget("isw"), "sni").verdict == "error"


@pytest.mark.parametrize(
    "run",
    [
        pytest.param(peers.run_maskverif, marks=needs_maskverif),
        pytest.param(peers.run_ironmask, marks=needs_ironmask),
    ],
)
def test_the_time_limit(run):
    assert run(gadget("isw", 10), "sni", timeout=0.1).verdict == "timeout"


def test_questions_that_a_tool_lacks():
    with pytest.raises(InputError, match="maskVerif cannot express the property pini"):
        peers.run_maskverif(gadget("isw"), "pini")
    with pytest.raises(InputError, match="IronMask cannot express the property probing"):
        peers.run_ironmask(gadget("isw"), "probing")


def test_missing_tools(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    for run in peers.run_maskverif, peers.run_ironmask:
        with pytest.raises(InputError, match="not on the PATH"):
            run(gadget("isw"), "sni")


@needs_maskverif
@pytest.mark.parametrize("count", [40, pytest.param(400, marks=pytest.mark.full)])
def test_we_read_random_programs_as_maskverif_does(tmp_path, count):
    """Both read the same text, so this tests the reader with no writer in between."""
    commands = "".join(f"{a}{b} G\n" for a, b in product(OPTIONS.values(), PROPERTIES.values()))
    path, seen = tmp_path / "g.mv", set()
    for seed in range(count):
        # Without products maskVerif finds every proof here, so a probe that we lost would show.
        allowed = {("holds", "secure"), ("broken", "rejected")}
        text = program(random.Random(seed)) + commands
        if seed % 2:
            allowed.add(("holds", "rejected"))
        else:
            text = text.replace("*", "+")
        path.write_text(text)
        results = check(path, jobs=1)
        if adds_a_value_to_itself(results[0].circuit):
            continue
        theirs = peers._ask_maskverif(text, len(results), 60)
        for result, answer in zip(results, theirs, strict=True):
            seen.add((result.verdict, answer.verdict))
            assert (result.verdict, answer.verdict) in allowed, (result, answer, text)
    assert seen >= {("holds", "secure"), ("broken", "rejected")}


def adds_a_value_to_itself(circuit):
    """maskVerif afec296 can prove a false SNI claim about such a gadget: see the next test."""
    return any(gate.op is Op.XOR and len(set(gate.operands)) == 1 for gate in circuit.gates)


def test_an_output_that_is_an_input_share_is_not_sni(tmp_path):
    path = tmp_path / "g.mv"
    path.write_text(
        "proc G: inputs: a[0:1] outputs: c[0:1] randoms: r;"
        "t := a0 + a0; c0 := t + r; c1 := a1; end noglitch SNI G"
    )
    assert [result.verdict for result in check(path)] == ["broken"]


@needs_maskverif
def test_only_a_real_run_writes_the_lock(tmp_path, monkeypatch, capsys):
    lock, circuits = tmp_path / "lock", {"g": gadget("isw")}
    assert crosscheck.run_stage(circuits, lock, update=False) == 1
    assert not lock.exists()
    assert crosscheck.run_stage(circuits, lock, update=True) == 0
    written = lock.read_text()
    assert list(json.loads(written)["exports"]) == ["g"]
    assert crosscheck.run_stage(circuits, lock, update=False) == 0
    assert crosscheck.run_stage({"g": gadget("dom")}, lock, update=False) == 1

    capsys.readouterr()
    monkeypatch.setenv("PATH", str(tmp_path))
    assert crosscheck.run_stage(circuits, lock, update=True) == 0
    assert "skipped" in capsys.readouterr().out
    for changed in {"g": gadget("dom")}, {**circuits, "h": gadget("dom")}, {}:
        assert crosscheck.run_stage(changed, lock, update=True) == 1
        assert "is stale" in capsys.readouterr().err
    assert lock.read_text() == written


def test_without_the_tool_a_missing_lock_fails(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert crosscheck.run_stage({"g": gadget("isw")}, tmp_path / "lock", update=True) == 1
    assert "missing or damaged" in capsys.readouterr().err
    assert not (tmp_path / "lock").exists()


@needs_maskverif
def test_the_stage_fails_if_maskverif_proves_what_we_break(tmp_path, monkeypatch, capsys):
    def one_probe_too_many(circuit, *args, **options):
        return check_circuit(circuit, *args, order=circuit.shares, **options)

    monkeypatch.setattr(crosscheck, "check_circuit", one_probe_too_many)
    assert crosscheck.run_stage({"g": gadget("isw")}, tmp_path / "lock", update=True) == 1
    assert "g, probing, value: maskVerif proves what we break" in capsys.readouterr().err
    assert not (tmp_path / "lock").exists()


@needs_maskverif
def test_the_stage_fails_if_an_export_loses_a_probe(tmp_path, monkeypatch, capsys):
    write = peers.write_mv

    def forgetful(circuit, commands):
        wires = [wire._replace(previous=None) for wire in circuit.wires]
        return write(replace(circuit, wires=wires), commands)

    monkeypatch.setattr(peers, "write_mv", forgetful)
    circuits = {"g": load(str(CASES / "overwrite.mv")).circuit}
    assert crosscheck.run_stage(circuits, tmp_path / "lock", update=True) == 1
    assert "g, ni, transition: maskVerif proves what we break" in capsys.readouterr().err

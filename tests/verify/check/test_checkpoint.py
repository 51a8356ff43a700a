"""Checkpoints: resuming gives the same answer with less work, and bad files are refused."""

import json
import multiprocessing
import os
import shutil
import signal
from pathlib import Path

import pytest

from maskproof.extraction.errors import InputError
from maskproof.extraction.readers.python import trace
from maskproof.verify import _engine
from maskproof.verify.check import check, check_circuit
from maskproof.verify.check.resume import checkpoint
from maskproof.verify.check.resume.ledger import Ledger
from maskproof.verify.commands.cli import main
from tests.support.searches import QUESTIONS, answer, cleared_here

TESTS = Path(__file__).parents[2]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "progrès.json"


def stored(file):
    return {
        (phase["property"], phase["size"], branch)
        for phase in json.loads(file.read_text())["phases"]
        for start, stop in phase["clear"]
        for branch in range(start, stop)
    }


def rewrite(file, change):
    """Change a checkpoint as a program that knows the format would."""
    content = json.loads(file.read_text())
    del content["checksum"]
    change(content)
    file.write_text(json.dumps(content | {"checksum": checkpoint.fingerprint(content)}))


def work(question, file):
    """The branches that a run clears, given that its answer is the usual one."""
    with cleared_here() as branches:
        assert answer(question, checkpoint=file, jobs=1) == answer(question)
    return set(branches)


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_finished_run_is_repeated_without_its_clear_branches(question, file):
    assert work(question, file) == stored(file) != set()
    assert work(question, file) == set()


def test_a_branch_that_breaks_ni_is_not_clear_for_probing_security(file):
    def two_shares_meet(x):
        return [x[0] ^ x[1], *x[1:]]

    def searched():
        with cleared_here() as branches:
            result = check_circuit(circuit, "probing", order=2, checkpoint=file, jobs=1)
        assert result.verdict == "holds"
        return {property for property, *_ in branches}

    # Were that branch skipped, NI would seem to hold, and probing security would not be searched.
    circuit = trace(two_shares_meet, 5, 1)
    assert searched() == {"ni", "probing"}
    rewrite(file, lambda c: c.update(phases=[p for p in c["phases"] if p["property"] == "ni"]))
    assert "probing" in searched()


def _stall(question, file, stalled):
    """Save after each branch, and stop for good in the middle of the sets of two probes."""
    record = Ledger.record

    def record_and_stall(ledger, phase, branch):
        record(ledger, phase, branch)
        ledger._file.save()
        if (phase[1], branch) == (2, 2):
            stalled.set()
            signal.pause()

    Ledger.record = record_and_stall
    answer(question, checkpoint=file, jobs=1)


@pytest.mark.parametrize("question", ["sums hold", "sums break"])
def test_a_killed_run_resumes_where_it_was(question, file, tmp_path):
    context = multiprocessing.get_context("spawn")
    stalled = context.Event()
    process = context.Process(target=_stall, args=(question, file, stalled))
    process.start()
    try:
        assert stalled.wait(300)
    finally:
        process.kill()
        process.join()
    assert process.exitcode == -signal.SIGKILL
    before, everything = stored(file), work(question, tmp_path / "fresh")
    assert ("sni", 2, 2) in before < everything
    assert work(question, file) == everything - before


def test_progress_is_saved_while_the_search_runs_and_on_ctrl_c(file, monkeypatch):
    monkeypatch.setattr(checkpoint, "SAVE_SECONDS", 0)
    seen = set()

    def interrupt_once_saved(size, done, total):
        seen.update(stored(file))
        if any(size > 1 for _, size, _ in seen):
            os.kill(os.getpid(), signal.SIGINT)

    [endless] = check("isw", "sni", shares=20, word=1, order=1)
    with pytest.raises(KeyboardInterrupt):
        check_circuit(
            endless.circuit, "sni", method="flat", checkpoint=file, progress=interrupt_once_saved
        )
    assert seen <= stored(file)


def test_a_timeout_saves_all_that_was_done(file, monkeypatch):
    monkeypatch.setattr(checkpoint, "SAVE_SECONDS", 1e9)
    record = Ledger.record

    def record_and_expire(ledger, phase, branch):
        record(ledger, phase, branch)
        if phase[1] == 2:
            monkeypatch.setattr("time.perf_counter", lambda: float("inf"))

    monkeypatch.setattr(Ledger, "record", record_and_expire)
    with cleared_here() as branches:
        [result] = check(
            "isw", "sni", shares=20, word=1, timeout=1e6, method="flat", checkpoint=file
        )
    monkeypatch.undo()
    assert (result.verdict, "timeout" in result.reason) == ("unknown", True)
    assert stored(file) == set(branches) != set()


def test_one_file_serves_a_whole_command(file, capsys):
    words = ["check", "isw", "missing.mv", "dom", "--shares=3", "--checkpoint", str(file), "--json"]
    verdicts = []
    for fresh in True, False:
        with cleared_here() as branches:
            assert main([*words, "--jobs=1"]) == 2
        assert bool(branches) == fresh
        verdicts.append([row["verdict"] for row in json.loads(capsys.readouterr().out)["results"]])
    assert verdicts == 2 * [2 * ["holds", "holds", "holds", "broken"]]


def test_progress_on_one_question_says_nothing_about_another(file):
    def verdict(property, **settings):
        return check("bdf", property, shares=4, checkpoint=file, **settings)[0].verdict

    assert (verdict("ni"), verdict("sni", order=1)) == ("holds", "holds")
    assert (verdict("sni"), verdict("ni", model="glitch")) == ("broken", "broken")


@pytest.mark.parametrize("other", [["dom", "--shares=5"], ["isw", "--shares=4"]])
def test_a_checkpoint_from_another_gadget_is_refused(other, file, capsys):
    answer("sums hold", checkpoint=file)
    before = file.read_bytes()
    assert main(["check", *other, "--word=1", "--checkpoint", str(file)]) == 2
    out, error = capsys.readouterr()
    assert (out, file.read_bytes()) == ("", before)
    assert "for another gadget: isw on 5 shares" in error


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "not a checkpoint"),
        (lambda text: b"proc G: inputs: a[0:1]", "not a checkpoint"),
        (lambda text: b'{"schema": 1}', "not a checkpoint"),
        (lambda text: b"\xff\xfe\x00", "not a checkpoint"),
        (lambda text: text.replace(b"[[0, ", b"[[1, ", 1), "edited or damaged"),
        (lambda text: text.replace(b'"version": 1', b'"version": 2'), "version 2"),
    ],
)
def test_a_bad_file_is_refused_and_left_alone(spoil, cause, file):
    answer("sums break", checkpoint=file)
    file.write_bytes(content := spoil(file.read_bytes()))
    with pytest.raises(InputError, match=cause):
        answer("sums break", checkpoint=file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (content, [file])


def test_a_place_that_cannot_hold_a_checkpoint_is_refused(tmp_path):
    for place, cause in (tmp_path, "not a checkpoint"), (tmp_path / "no" / "x", "cannot write"):
        with pytest.raises(InputError, match=cause):
            answer("sums hold", checkpoint=place)


def test_an_editor_may_lay_the_file_out_anew(file):
    file.touch()
    work("sums hold", file)
    text = json.dumps(json.loads(file.read_text()), indent="\t")
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert work("sums hold", file) == set()


def test_branches_that_were_numbered_otherwise_are_run_again(file, monkeypatch):
    everything = work("sums hold", file)
    rewrite(file, lambda content: [phase.update(layout=0) for phase in content["phases"]])
    assert work("sums hold", file) == everything
    monkeypatch.setattr(_engine, "REVISION", _engine.REVISION + 1)
    with pytest.warns(UserWarning, match="another revision"):
        assert work("sums hold", file) == everything


def test_a_checkpoint_of_version_1_still_resumes(file):
    # If only the last assertion fails, the engine gets another job from the same file, or orders
    # its branches anew. That is safe, but users lose their progress.
    shutil.copy(TESTS / "stored" / "checkpoint-1.json", file)
    before = stored(file)
    with cleared_here() as branches:
        [result] = check(TESTS / "cases" / "hpc2_3.mv", "pini", model="glitch", checkpoint=file)
    assert (result.verdict, len(before) > 0, len(branches) > 0) == ("holds", True, True)
    assert before.isdisjoint(branches)

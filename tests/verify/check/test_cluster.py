"""Searches on a Dask cluster that these tests start on loopback."""

import os
import signal
import socket
import sys

import pytest
from distributed import Client, Event, LocalCluster

from maskproof.extraction.errors import InputError
from maskproof.verify import _engine
from maskproof.verify.check import check, check_circuit
from maskproof.verify.check.resume import cluster
from maskproof.verify.commands.cli import main
from tests.support.searches import QUESTIONS, answer, cleared_here

RUN, BRANCHES, VERSION = cluster._Work.run, _engine.Branches, cluster.engine_version


def start(**settings):
    return LocalCluster(
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=50,
        **settings,
    )


@pytest.fixture(scope="module")
def running():
    with start(n_workers=2, threads_per_worker=2) as local, Client(local) as client:
        yield client


@pytest.fixture
def client(running):
    running.wait_for_workers(2)
    running.run(_restore)
    return running


def _restore():
    cluster._Work.run, _engine.Branches, cluster.engine_version = RUN, BRANCHES, VERSION


def address(client):
    return client.scheduler.address


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_answer_is_that_of_one_machine(question, client):
    with cleared_here() as branches:
        assert answer(question, scheduler=address(client), jobs=1) == answer(question)
    assert branches == []


def _die_once(marker, verdict):
    """The first worker to have a result that the verdict rests on dies before it can report."""

    def run(work, batch):
        clear = RUN(work, batch)
        if work._arguments[-1].size > 1 and (verdict == "holds" or not clear):
            try:
                marker.touch(exist_ok=False)
            except FileExistsError:
                return clear
            os.kill(os.getpid(), signal.SIGKILL)
        return clear

    cluster._Work.run = run


@pytest.mark.parametrize("question", ["sums hold", "sums break"])
def test_a_worker_is_killed_in_mid_run(question, client, tmp_path):
    before = set(client.run(os.getpid).values())
    client.run(_die_once, tmp_path / "died", QUESTIONS[question][-1])
    assert answer(question, scheduler=address(client)) == answer(question)
    assert (tmp_path / "died").exists()
    client.wait_for_workers(2)
    assert len(before & set(client.run(os.getpid).values())) == 1


def _count_tables(directory):
    def build(job, phase, *limits):
        (directory / f"{os.getpid()}-{phase.size}").touch(exist_ok=False)
        return BRANCHES(job, phase, *limits)

    _engine.Branches = build


def test_a_worker_builds_its_tables_once_in_a_phase(client, tmp_path):
    client.run(_count_tables, tmp_path)
    answer("sums hold", scheduler=address(client))
    assert {path.name[-1] for path in tmp_path.iterdir()} == set("1234")


def test_what_workers_clear_goes_into_the_checkpoint(client, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "MAX_TASKS", 7)
    answer("sums hold", scheduler=address(client), checkpoint=tmp_path / "file")
    with cleared_here() as branches:
        answer("sums hold", checkpoint=tmp_path / "file")
    assert branches == []


def _be_older():
    cluster.engine_version = lambda: "maskproof 0.0.1"


def test_a_worker_with_another_engine_is_refused(client):
    client.run(_be_older)
    with pytest.raises(InputError, match=r"the worker at .* has maskproof 0\.0\.1"):
        answer("sums hold", scheduler=address(client))


def _number_otherwise():
    _engine.Branches = lambda job, phase, *limits: BRANCHES(job, phase._replace(layout=0), *limits)


def test_a_worker_that_numbers_branches_otherwise_clears_none(client):
    client.run(_number_otherwise)
    with cleared_here() as branches:
        answer("probing by ni", scheduler=address(client))
    assert ("ni", 2, 0) in branches


def _make_endless():
    """Put branch 0 of a search that takes years in the place of every task."""

    def run(work, batch):
        if work._arguments[-1].size < 9:
            return batch
        Event("started").set()
        clear = RUN(work, [0])
        Event("stopped").set()
        return clear

    cluster._Work.run = run


def test_workers_stop_when_the_client_does(client, monkeypatch):
    monkeypatch.setattr(cluster, "MAX_TASKS", 1)
    client.run(_make_endless)

    def interrupt(*progress):
        if Event("started", client).is_set():
            raise KeyboardInterrupt

    [endless] = check("dom", "ni", shares=20, word=1, order=1)
    settings = {"model": "glitch", "scheduler": address(client), "progress": interrupt}
    with pytest.raises(KeyboardInterrupt):
        check_circuit(endless.circuit, "ni", method="flat", **settings)
    assert Event("stopped", client).wait(300)


def test_the_search_goes_on_here_when_the_scheduler_is_lost(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 3)
    with start(n_workers=0) as local, pytest.warns(UserWarning) as notes:

        def close_scheduler(*progress):
            local.close()

        found = answer("sums break", scheduler=local.scheduler_address, progress=close_scheduler)
    assert found == answer("sums break")
    text = " ".join(str(note.message) for note in notes)
    assert "has no workers" in text and "is gone" in text


def test_a_scheduler_that_cannot_be_used_is_bad_input(monkeypatch, capsys):
    def refusal(scheduler):
        assert main(["check", "isw", "--shares=2", "--scheduler", scheduler]) == 2
        return capsys.readouterr().err

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ours = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert f"cannot reach a Dask scheduler at {ours}" in refusal(ours)
        assert "cannot reach" in refusal(f"nonsense://{ours}")
        assert "address is empty" in refusal("")
        monkeypatch.setitem(sys.modules, "distributed", None)
        monkeypatch.delitem(sys.modules, cluster.__name__)
        assert "maskproof[cluster]" in refusal(ours)


def test_a_result_that_never_comes_does_not_hold_up_the_callbacks(client, monkeypatch):
    connection, back = cluster.Cluster(address(client)), []
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.1)
    # No worker has this resource, so the task never runs.
    silent = connection._client.submit(list, resources={"absent": 1})
    connection._collect([3, 4], lambda *answer: back.append(answer), silent)
    connection.close()
    assert back == [([3, 4], [])]

"""The one runner of outside programs, and the one record of what they accepted."""

import sys

import pytest

from maskproof.extraction.lock import Lock
from maskproof.extraction.tools import Fault, TimedOut, Unavailable, call, run_bytes

PYTHON = [sys.executable, "-I", "-S", "-c"]


def test_input_and_output():
    assert run_bytes([*PYTHON, "print(input())"], data=b"x", timeout=60).stdout.strip() == b"x"


def test_a_failure_quotes_the_program():
    with pytest.raises(Fault, match="status 1:\nno good"):
        call([*PYTHON, "raise SystemExit('no good')"])


def test_a_program_that_hangs_or_is_missing(tmp_path):
    with pytest.raises(TimedOut, match=r"took over 0\.1 s"):
        call([*PYTHON, "import time; time.sleep(60)"], timeout=0.1)
    with pytest.raises(Unavailable, match="cannot run"):
        call([str(tmp_path / "missing")])


def test_a_lock_changes_only_when_its_update_ends_well(tmp_path):
    lock = Lock(tmp_path / "lock.json", "things")
    with lock.updating() as records:
        records["a"] = {"tool": "1"}
    with pytest.raises(Fault), lock.updating() as records:
        records.clear()
        raise Fault("refused")
    assert lock.records() == {"a": {"tool": "1"}}


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"things": []}', '{"things": {"a": 1}}'])
def test_a_damaged_lock(tmp_path, text):
    (path := tmp_path / "lock.json").write_text(text)
    with pytest.raises(Fault, match=r"lock\.json: the lock is damaged"):
        Lock(path, "things").records()

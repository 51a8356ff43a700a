"""Run a command under a time limit, and measure its wall time and peak memory."""

import os
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

from maskproof.extraction.errors import InputError

# The kernel counts the size of a process before exec in its peak after it. So the command is
# started by a bare interpreter, of under 10 MB, and not by this process, which may be large.
_LAUNCHER = """
import os, signal, sys, time
report, limit, *words = sys.argv[1:]
stops = {signal.SIGCHLD, signal.SIGALRM, signal.SIGINT, signal.SIGTERM}
signal.signal(signal.SIGCHLD, lambda *_: None)
signal.pthread_sigmask(signal.SIG_BLOCK, stops)
os.set_inheritable(int(report), False)
started = time.perf_counter()
child = os.posix_spawnp(words[0], words, os.environ, setsigmask=())
signal.setitimer(signal.ITIMER_REAL, float(limit))
pid = 0
while not pid:
    stopped = signal.sigwait(stops) != signal.SIGCHLD
    if stopped:
        os.kill(child, signal.SIGKILL)
    pid, status, usage = os.wait4(child, 0 if stopped else os.WNOHANG)
figures = int(stopped), status, time.perf_counter() - started, usage.ru_maxrss
os.write(int(report), " ".join(map(str, figures)).encode())
"""
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Measured(NamedTuple):
    """One run of a command."""

    process: subprocess.CompletedProcess[str] | None  # None if time ran out
    seconds: float
    megabytes: float  # its greatest resident size, in units of 2^20 bytes


def measure(words: Sequence[str], text: str, timeout: float) -> Measured:
    """Run `words` with `text` on standard input, and kill it after `timeout` seconds.

    Raises:
        InputError: the command cannot be started.
    """
    reading, writing = os.pipe()
    with open(reading) as report:
        with open(writing, "w"):
            launcher = subprocess.Popen(
                [sys.executable, "-I", "-S", "-c", _LAUNCHER, str(writing), str(timeout), *words],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=[writing],
                errors="replace",
            )
        with launcher:
            try:
                out, err = launcher.communicate(text)
            finally:
                launcher.terminate()
        figures = report.read().split()
    if not figures:
        cause = err.strip().rpartition("\n")[2]
        raise InputError(f"cannot run {words[0]}: {cause}")
    stopped, status, seconds, peak = map(float, figures)
    process = subprocess.CompletedProcess(words, os.waitstatus_to_exitcode(int(status)), out, err)
    return Measured(None if stopped else process, seconds, peak * _RSS_UNIT / 2**20)

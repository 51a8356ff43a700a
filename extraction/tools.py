"""Run an outside program. Every run has a time limit."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from maskproof.extraction.errors import InputError

SECONDS = 600
"""The limit unless the caller sets one. It is there to end a program that hangs."""


class Unavailable(InputError):
    """This machine lacks a program, a library or a processor feature."""


class Fault(InputError):
    """A routine broke its contract, or a tool refused it."""


class TimedOut(Fault):
    """A program was stopped at its time limit."""


def require(program: str, remedy: str) -> str:
    """The path of a program. Raises `Unavailable` unless it is on the PATH."""
    if (path := shutil.which(program)) is None:
        raise Unavailable(f"{program} is not on the PATH: {remedy}")
    return path


def run_bytes(
    words: Sequence[str], folder: str | Path | None = None, *, timeout: float, data: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    """Run a program in `folder` with `data` as its input, whatever its exit status.

    Raises:
        Unavailable: it cannot be started.
        TimedOut: it has not ended after `timeout` seconds.
    """
    try:
        return subprocess.run(words, cwd=folder, input=data, capture_output=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        raise TimedOut(f"{words[0]} took over {timeout:g} s") from None
    except OSError as error:
        raise Unavailable(f"cannot run {words[0]}: {error.strerror}") from error


def run(
    words: Sequence[str], folder: str | Path | None = None, *, timeout: float = SECONDS
) -> subprocess.CompletedProcess[str]:
    """`run_bytes`, for a program that prints text."""
    done = run_bytes(words, folder, timeout=timeout)
    out, err = (each.decode(errors="replace") for each in (done.stdout, done.stderr))
    return subprocess.CompletedProcess(words, done.returncode, out, err)


def call(
    words: Sequence[str], folder: str | Path | None = None, *, timeout: float = SECONDS
) -> str:
    """All that a program prints, with standard error last. Also raises `Fault` if it fails."""
    done = run(words, folder, timeout=timeout)
    printed = done.stdout + done.stderr
    if done.returncode:
        said = "\n".join(printed.strip().splitlines()[-20:])
        raise Fault(f"`{' '.join(words)}` ended with status {done.returncode}:\n{said}")
    return printed

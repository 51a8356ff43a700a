"""Shared by the tests that run assembly."""

import random
import shlex
import shutil
import subprocess

import pytest

from maskproof.extraction.tools import Unavailable
from maskproof.verify.assembly.assemble import can_assemble
from maskproof.verify.assembly.emit import example_commands
from maskproof.verify.shipped.running.session import Session
from maskproof.verify.shipped.table import find

needs_jasminc = pytest.mark.skipif(not shutil.which("jasminc"), reason="jasminc is not installed")


def load(routine, assembly=None):
    """The unit, ready to run. A host without AVX2 skips; make installs the ARM tools."""
    try:
        return Session(routine, assembly or routine.path.read_text(), random.Random(0).randbytes)
    except Unavailable as reason:
        if routine.target == "avx2":
            pytest.skip(str(reason))
        raise


def need_assembler(target):
    """For assembly that does not ship. Another host than x86 skips; make installs ARM's."""
    if target == "avx2" and not can_assemble(target):
        pytest.skip("it needs an x86-64 assembler")


def hide(monkeypatch, *programs):
    """Make the programs look absent."""
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if name in programs else which(name))


def run_example(routine, folder):
    load(find("isw", routine.target, 2))
    build, run = map(shlex.split, example_commands(routine))
    subprocess.run(
        [*build, "-Wall", "-Wextra", "-Werror", "-Wl,--fatal-warnings"], cwd=folder, check=True
    )
    return subprocess.run(
        run, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60
    )

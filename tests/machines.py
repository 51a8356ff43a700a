"""Shared by the tests that run assembly."""

import shutil

import pytest

from maskproof.verify.assembly import execute
from maskproof.verify.assembly.programs import Unavailable

needs_jasminc = pytest.mark.skipif(not shutil.which("jasminc"), reason="jasminc is not installed")


def load(routine, assembly=None):
    """The routine, ready to run. A host without AVX2 skips; make installs the ARM tools."""
    try:
        return execute.load(routine, assembly or routine.path.read_text())
    except Unavailable as reason:
        if routine.target == "avx2":
            pytest.skip(str(reason))
        raise


def hide(monkeypatch, *programs):
    """Make the programs look absent."""
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if name in programs else which(name))

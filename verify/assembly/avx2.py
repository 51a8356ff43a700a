"""Run AVX2 assembly natively, in a process of its own, between guard pages."""

import platform
import struct
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from maskproof.verify.assembly.programs import TEMPLATES, Fault, Unavailable, call, require
from maskproof.verify.assembly.routines import Buffer, Routine

_SECONDS = 60


class Avx2:
    """One routine, as a shared library."""

    def __init__(self, routine: Routine, assembly: str) -> None:
        require_avx2()
        self.routine = routine
        self._folder = tempfile.TemporaryDirectory()
        self.library = Path(self._folder.name, "routine.so")
        self.library.with_suffix(".s").write_text(assembly, encoding="utf-8")
        call(["cc", "-shared", "-nostdlib", "-o", "routine.so", "routine.s"], self._folder.name)

    def arguments(self) -> list[str]:
        """The library, the symbol and the words in each buffer, as the C programs take them."""
        words = [self.routine.shares, *self.routine.inputs.values()]
        return [str(self.library), self.routine.symbol, *map(str, words)]

    def run(self, inputs: Sequence[Buffer]) -> Buffer:
        """Call it and return `c`.

        Raises:
            Fault: it touches memory next to its buffers or its caller's stack, writes to an input,
                changes a callee-saved register, or does not return.
        """
        data = b"".join(struct.pack(f"<{len(buffer)}I", *buffer) for buffer in inputs)
        words = [program("guard.c"), *self.arguments()]
        try:
            process = subprocess.run(words, input=data, capture_output=True, timeout=_SECONDS)
        except subprocess.TimeoutExpired as error:
            raise Fault(f"{self.routine.id} did not return") from error
        if process.returncode:
            said = process.stderr.decode(errors="replace").strip()
            raise Fault(f"{self.routine.id} {said or f'ended with status {process.returncode}'}")
        return list(struct.unpack(f"<{len(process.stdout) // 4}I", process.stdout))


def require_avx2() -> None:
    """Raise `Unavailable` unless AVX2 code can be built and run here."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        here = f"{platform.system()} on {platform.machine()}"
        raise Unavailable(f"the AVX2 routines run on x86-64 Linux, and this is {here}")
    if not _has_avx2():
        raise Unavailable("this processor lacks AVX2, so the avx2 routines cannot run on it")
    require("cc", "install a C compiler")


@cache
def _has_avx2() -> bool:
    return "avx2" in Path("/proc/cpuinfo").read_text(encoding="utf-8").split()


def program(source: str, *options: str) -> str:
    """The path of a C program from the templates, compiled once."""
    return str(Path(_compiled(source, options).name, "program"))


@cache
def _compiled(source: str, options: tuple[str, ...]) -> "tempfile.TemporaryDirectory[str]":
    folder = tempfile.TemporaryDirectory()
    call(["cc", "-O2", *options, "-o", "program", str(TEMPLATES / source), "-ldl"], folder.name)
    return folder

"""From assembly or Jasmin source to an object file, with the user's own tools."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.machine.targets import TARGETS
from maskproof.extraction.readers.text import read_text

COPY = "maskproof-input"
"""The stem under which the tools see the user's file, whatever its name and line ends."""

_TIMEOUT = 600


def build(file: str, target: str | None) -> bytes:
    """The object file, with line numbers, for `x.s`, `x.S` or `x.jazz`."""
    path, whole = Path(file), Position(file)
    text = read_text(path) + "\n"
    jasmin = path.suffix.lower() == ".jazz"
    if target is None:
        fitting = [name for name, t in TARGETS.items() if re.search(t.telltale, text, re.I)]
        if jasmin or len(fitting) != 1:
            raise InputError(f"give --target {' or '.join(TARGETS)}", whole)
        target = fitting[0]
    tools = TARGETS[target]
    home = path.absolute().parent
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, COPY + (".S" if path.suffix == ".S" else ".s"))
        output = Path(folder, COPY + ".o")
        if jasmin:
            # jasminc gets the file itself, since a `require` is relative to the file that has it.
            command = ["jasminc", "-arch", tools.jasmin, "-g", "-o", str(source)]
            _run([*command, str(path.absolute())], "it comes with the Jasmin compiler", file)
        else:
            source.write_text(text, encoding="utf-8")
        program = tools.preprocessor if path.suffix == ".S" else tools.assembler
        command = [*program, "-g", "-I", str(home), "-o", str(output), str(source)]
        _run(command, f"install it (Debian: {tools.packages}), or give a .o file", file)
        return output.read_bytes()


def _run(command: Sequence[str], remedy: str, file: str) -> None:
    program = command[0]
    if not shutil.which(program):
        raise InputError(f"{program} is not on the PATH: {remedy}", Position(file))
    try:
        process = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT,
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"{program} took over {_TIMEOUT} s", Position(file)) from None
    if process.returncode:
        own = rf"[^\s\"]*{COPY}\.\w+"
        first = re.search(rf"{own}:(\d+): (?:fatal )?error: (.*)", process.stderr, re.I)
        if first and not file.lower().endswith(".jazz"):
            raise InputError(f"{program} says: {first[2]}", Position(file, int(first[1])))
        said = "\n".join(re.sub(own, lambda _: file, process.stderr).strip().splitlines()[:10])
        raise InputError(f"{program} refuses it:\n{said}", Position(file))

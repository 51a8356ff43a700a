"""Run outside programs, and fill in the templates that they are given."""

import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import jinja2

from maskproof.extraction.errors import InputError

TEMPLATES = Path(__file__).parent / "templates"


class Unavailable(InputError):
    """This machine lacks a program, a library or a processor feature."""


class Fault(InputError):
    """A routine broke its contract, or a tool refused it."""


def require(program: str, remedy: str) -> None:
    """Raise `Unavailable` unless `program` is on the PATH."""
    if not shutil.which(program):
        raise Unavailable(f"{program} is not on the PATH: {remedy}")


def call(words: Sequence[str], folder: str | Path | None = None) -> str:
    """Everything that a program prints. Raises `Fault` if it fails."""
    process = subprocess.run(
        words,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if process.returncode:
        said = "\n".join(process.stdout.strip().splitlines()[-20:])
        raise Fault(f"`{' '.join(words)}` ended with status {process.returncode}:\n{said}")
    return process.stdout


def render(template: str, **values: object) -> str:
    """The text of a file in `TEMPLATES`, filled in."""
    return _environment().get_template(template).render(values)


def render_text(text: str, **values: object) -> str:
    """A template that is not in a file, filled in."""
    return _compiled(text).render(values)


@cache
def _compiled(text: str) -> jinja2.Template:
    return _environment().from_string(text)


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )

"""What the readers of text formats share: getting the text, and keeping within limits."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NoReturn

from maskproof.extraction.circuit import MAX_GATES
from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.files_read import note_read

MAX_BYTES = 128 * 2**20
MAX_STEPS = MAX_GATES  # declared variables, statements and operators, together
MAX_DIGITS = 18
MAX_NAME = 255


def read_text(path: Path, most: int | None = None, *, may_be_empty: bool = False) -> str:
    """The contents of a UTF-8 file of at most `most` bytes, with every line end as LF."""
    whole, most = Position(str(path)), most or MAX_BYTES
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", whole) from None
    if len(data) > most:
        raise InputError(f"the file is larger than the limit of {most >> 20} MiB", whole)
    note_read(path, data)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("the file is not UTF-8 text", Position(str(path), line)) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise InputError(
            "the file is not text: it has a zero byte", locate(path, text, text.find("\0"))
        )
    if (not text or text.isspace()) and not may_be_empty:
        raise InputError("the file is empty", Position(str(path), 1))
    return text


def locate(path: Path, text: str, offset: int) -> Position:
    """The line on which a character stands."""
    return Position(str(path), text.count("\n", 0, offset) + 1)


def limit_steps(steps: int, subject: str, position: Position) -> None:
    """Refuse work that is known, before it is done, to be too large."""
    if steps > MAX_STEPS:
        raise InputError(
            f"{subject} at least {steps:,} variables, statements and operators; "
            f"the limit is {MAX_STEPS:,}",
            position,
        )


def refuse_long_name(position: Position) -> NoReturn:
    """Names are copied for each share and each call, so their length has a limit."""
    raise InputError(f"a word is longer than the limit of {MAX_NAME} characters", position)


def integer(text: str, position: Position) -> int:
    """A decimal integer of a sensible length."""
    if len(text) > MAX_DIGITS:
        raise InputError(f"the number {quote(text)} has more than {MAX_DIGITS} digits", position)
    return int(text)


def quote(text: str) -> str:
    """A piece of the user's file, fit for a one-line message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def suggest(name: str, known: Iterable[str]) -> str:
    """A hint to append to a message about an unknown name, or nothing."""
    from difflib import get_close_matches

    candidates = {other.lower(): other for other in islice(known, 5000)}
    near = get_close_matches(name.lower()[:100], candidates, n=1)
    return f"; did you mean {candidates[near[0]]}?" if near else ""


@contextmanager
def collector_paused() -> Iterator[None]:
    """Keep the cycle collector from rescanning millions of tuples that form no cycle."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()

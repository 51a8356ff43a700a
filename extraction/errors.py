"""Source positions, and the error that bad input raises."""

from collections.abc import Iterable
from typing import NamedTuple


class Position(NamedTuple):
    """A line of a source file. Line 0 means the file as a whole."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class InputError(ValueError):
    """The user's file or request is wrong. The message gives the place and the cause."""

    def __init__(self, cause: str, position: Position | None = None) -> None:
        super().__init__(f"{position}: {cause}" if position else cause)
        self.cause = cause
        self.position = position


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt name: the near ones, if there are any."""
    import difflib

    near = difflib.get_close_matches(name.lower(), list(known))
    return f"; did you mean {' or '.join(near)}?" if near else ""

"""A TOML table that knows its lines, and checks the values taken from it."""

from __future__ import annotations

import itertools
import re
import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from maskproof.extraction.errors import InputError, Position, suggestion
from maskproof.extraction.files_read import note_read

_T = TypeVar("_T")
_D = TypeVar("_D")

MAX_BYTES = 16 << 20
MAX_BITS = 12_000  # of a number; Python refuses to print one of more than 4,300 digits


@dataclass(frozen=True)
class Table:
    """`values` as tomllib gave them, and their source: the lines of `file` from `start` on."""

    values: Mapping[str, Any]
    file: str
    lines: Sequence[str]
    start: int
    noun: str = "claim"  # what the table describes

    def position(self, key: str = "") -> Position:
        """The first line that sets `key`, or else the table's own. tomllib keeps no positions."""
        name = rf"""["']?{re.escape(key)}["']?\s*"""
        for pattern in (rf"^\s*{name}[=.]", rf"^\s*\[+\s*(\w+\.)*{name}\]", rf"[{{,.]\s*{name}="):
            for offset, line in enumerate(self.lines if key else ()):
                if re.search(pattern, line):
                    return Position(self.file, self.start + offset)
        return Position(self.file, self.start)

    def fail(self, cause: str, key: str = "") -> NoReturn:
        raise InputError(cause, self.position(key))

    def allow(self, keys: Collection[str], place: str) -> None:
        """Refuse every other key."""
        for key in self.values:
            if key not in keys:
                hint = suggestion(key, keys) or f"; the keys are {', '.join(keys)}"
                self.fail(f"unknown key {key!r} in {place}{hint}", key)

    def get(self, key: str, convert: Callable[[Any], _T], default: _D) -> _T | _D:
        """The value of `key` after `convert`, which raises `InputError` to refuse it."""
        try:
            return convert(self.values[key]) if key in self.values else default
        except InputError as error:
            self.fail(f"{key}: {error.cause}", key)

    def need(self, key: str, convert: Callable[[Any], _T]) -> _T:
        """The same for a key that must be there."""
        value = self.get(key, convert, None)
        return self.fail(f"this {self.noun} has no {key!r}") if value is None else value

    def table(self, key: str) -> Table:
        """The table under `key`, which may be missing."""
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            self.fail(f"{key}: expected a table, not {values!r}", key)
        start = self.position(key).line
        return Table(values, self.file, self.lines[start - self.start :], start, self.noun)

    def tables(self, key: str) -> list[Table]:
        """The tables headed `[[key]]`, of which there must be one or more."""
        entries = self.values.get(key)
        if not entries or type(entries) is not list or any(type(e) is not dict for e in entries):
            self.fail(f"expected one or more tables headed [[{key}]]", key)
        header = re.compile(rf"""\s*\[\[\s*["']?{key}["']?\s*\]\]""")
        starts = [index for index, line in enumerate(self.lines) if header.match(line)]
        spans = list(itertools.pairwise([*starts, len(self.lines)]))
        if len(spans) != len(entries):  # inline tables, or a header within a string
            spans = [(0, 0)] * len(entries)
        return [
            Table(entry, self.file, self.lines[start:end], start + 1 if end else 0, key)
            for entry, (start, end) in zip(entries, spans, strict=True)
        ]


def read_table(path: str | Path, schema: int, entry: str) -> Table:
    """A TOML file that states a schema from 1 to `schema` before its tables headed `[[entry]]`."""
    file = str(path)
    try:
        with open(path, "rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", Position(file)) from error
    if len(data) > MAX_BYTES:
        cause = f"the file is larger than the limit of {MAX_BYTES >> 20} MiB"
        raise InputError(cause, Position(file))
    note_read(file, data)
    try:
        source = data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
        values = tomllib.loads(source)
    except UnicodeDecodeError as error:
        raise InputError("the file is not UTF-8 text", Position(file)) from error
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        position = Position(file, int(line[1]) if line else 0)
        raise InputError(f"not valid TOML: {error}", position) from error
    top = Table(values, file, source.split("\n"), 1, "file")
    _refuse_long_numbers(top)
    stated = values.get("schema")
    if type(stated) is not int or not 1 <= stated <= schema:
        found = "none" if stated is None else repr(stated)
        top.fail(f"expected `schema = {schema}` before the first {entry}, found {found}", "schema")
    return top


def _refuse_long_numbers(top: Table) -> None:
    pending: list[tuple[str, object]] = list(top.values.items())
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict):
            pending += value.items()
        elif isinstance(value, list):
            pending += ((key, item) for item in value)
        elif isinstance(value, int) and value.bit_length() > MAX_BITS:
            top.fail(f"{key}: a number has at most {MAX_BITS:,} bits", key)


def text(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"expected text in quotes, not {value!r}")
    return value.strip()


def positive(value: object) -> int:
    if type(value) is not int or value < 1:
        raise InputError(f"expected a whole number from 1 up, not {value!r}")
    return value


def boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"expected true or false, not {value!r}")
    return value


def one_of(choices: Collection[str]) -> Callable[[object], str]:
    def convert(value: object) -> str:
        if not isinstance(value, str) or value not in choices:
            raise InputError(f"expected one of {', '.join(choices)}, not {value!r}")
        return value

    return convert


def several(convert: Callable[[Any], _T]) -> Callable[[object], list[_T]]:
    """Accept a list of values, or one value for a list of one."""

    def convert_each(value: object) -> list[_T]:
        if value == []:
            raise InputError("the list is empty")
        return [convert(item) for item in (value if isinstance(value, list) else [value])]

    return convert_each

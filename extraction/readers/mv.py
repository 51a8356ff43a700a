"""maskVerif's `.mv` format. docs/formats.md describes what is read."""

import os
from collections.abc import Iterator
from pathlib import Path

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.readers.mv_procedure import Procedure, build, find
from maskproof.extraction.readers.mv_size import limit_size
from maskproof.extraction.readers.mv_syntax import blank_comments, parse
from maskproof.extraction.readers.mv_tree import Check, Definition, Include, Item
from maskproof.extraction.readers.text import MAX_BYTES, collector_paused, limit_steps, read_text
from maskproof.extraction.source import Command, Source

MAX_INCLUDES = 256


def read_mv(path: str | os.PathLike[str]) -> Source:
    """Read a maskVerif file: its last procedure, and the checks that it asks for.

    Raises `InputError` with file, line and cause.
    """
    with collector_paused():
        last, checks = _define(Path(path))
        needed = dict.fromkeys([*(procedure for _, procedure in checks), last])
        circuits = {procedure: build(procedure) for procedure in needed}
    commands = tuple(
        Command(circuits[procedure], check.property, check.order, check.model)
        for check, procedure in checks
    )
    notes = tuple(
        f"{check.position}: the range is ignored: SNI is checked in full"
        for check, _ in checks
        if check.ranged
    )
    notes += tuple(
        f"{check.position}: SNI shares its probes among the outputs; maskVerif asks more"
        for check, procedure in checks
        if check.property == "sni" and len(circuits[procedure].outputs) > 1
    )
    return Source(circuits[last], commands, notes)


def _define(path: Path) -> tuple[Procedure, list[tuple[Check, Procedure]]]:
    """The last procedure, and each check with the procedure that its name means at that point."""
    known: dict[str, Procedure] = {}
    checks = []
    last = None
    items = list(_Files().read(path, ()))
    limit_size(items)
    for item in items:
        if isinstance(item, Definition):
            last = known[item.name] = Procedure(item, known)
        else:
            checks.append((item, find(item.name, known, item.position)))
    if last is None:
        raise InputError("the file defines no procedure", Position(str(path), 1))
    return last, checks


class _Files:
    """Follows `read_file`. A file is parsed once, but counts towards the limits each time."""

    def __init__(self) -> None:
        self._parsed: dict[Path, tuple[list[Item], int, int]] = {}
        self._includes = self._characters = self._steps = 0

    def read(self, path: Path, chain: tuple[Path, ...]) -> Iterator[Definition | Check]:
        """The commands of a file. `chain` holds the files that led to it."""
        real = Path(os.path.realpath(path))
        if real in self._parsed:
            items, characters, steps = self._parsed[real]
            self._spend(path, characters, steps)
        else:
            text = blank_comments(path, read_text(path))
            size = len(text), sum(map(text.count, ";+^*&~"))
            self._spend(path, *size)
            items = parse(path, text)
            self._parsed[real] = items, *size
        for item in items:
            if isinstance(item, Include):
                yield from self.read(self._follow(path, item, (*chain, real)), (*chain, real))
            else:
                yield item

    def _spend(self, path: Path, characters: int, steps: int) -> None:
        self._characters += characters
        self._steps += steps
        subject = "the files read so far have" if self._includes else "the file has"
        limit_steps(self._steps, subject, Position(str(path)))
        if self._characters > MAX_BYTES:
            raise InputError(
                f"{subject} more than the limit of {MAX_BYTES >> 20} MiB", Position(str(path))
            )

    def _follow(self, path: Path, include: Include, chain: tuple[Path, ...]) -> Path:
        target = path.parent / include.name
        self._includes += 1
        if self._includes > MAX_INCLUDES:
            cause = f"read_file runs more than the limit of {MAX_INCLUDES} times"
        elif not os.path.isfile(target):
            cause = f"read_file finds no file {target}; the path starts from this file's folder"
        elif Path(os.path.realpath(target)) in chain:
            cause = f"read_file goes in a cycle: {target} is already being read"
        else:
            return target
        raise InputError(cause, include.position)

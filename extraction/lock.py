"""The record of what an outside tool has accepted, which stands in for it where it is missing."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from maskproof.extraction.errors import Position
from maskproof.extraction.tools import Fault

Records = dict[str, dict[str, Any]]
"""For each thing accepted: the tool's version, and the digests of what went in and came out."""


def digest(content: str | bytes) -> str:
    """The SHA-256 of a file with this content."""
    data = content.encode(errors="surrogateescape") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()


class Lock(NamedTuple):
    """A JSON file that has its records under `key`."""

    path: Path
    key: str

    def records(self) -> Records:
        """Empty if there is no file. Raises `Fault` if it is damaged."""
        if not self.path.exists():
            return {}
        try:
            records = json.loads(self.path.read_bytes())[self.key]
            return {name: dict(record) for name, record in records.items()}
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = "the lock is damaged: restore it, or remove it and run its tool again"
            raise Fault(cause, Position(str(self.path))) from error

    @contextmanager
    def updating(self) -> Iterator[Records]:
        """The records, to change after a real run. Other runs wait, so that no entry is lost."""
        from filelock import FileLock  # slow to import, and most commands only read

        with FileLock(self.path.with_suffix(".busy")):
            yield (records := self.records())
            text = json.dumps({"schema": 1, self.key: records}, indent=1, sort_keys=True)
            draft = self.path.with_suffix(".draft")
            draft.write_text(text + "\n", encoding="utf-8")
            draft.replace(self.path)

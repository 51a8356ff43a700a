"""What a command has to say besides its status, and the object that `--json` makes of it."""

import os
import sys
from dataclasses import dataclass, field

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.files_read import Log
from maskproof.verify import VERSION, status

SCHEMA = 1


@dataclass
class Record:
    """Every command gets one as `args.record`. The command line prints it, however the run ends."""

    arguments: list[str]
    body: dict[str, object] = field(default_factory=dict)  # the command's own keys
    notes: list[str] = field(default_factory=list)
    errors: list[dict[str, object]] = field(default_factory=list)
    files: Log = field(default_factory=dict)

    def results(self) -> list[dict[str, object]]:
        """Start the `results` list. What is appended to it is printed even after an error."""
        rows: list[dict[str, object]] = []
        self.body["results"] = rows
        return rows

    def note(self, text: str) -> None:
        """Make a remark, once."""
        if text not in self.notes:
            self.notes.append(text)
            print(f"maskproof: note: {text}", file=sys.stderr)

    def error(self, error: BaseException) -> int:
        """Report an exception, and return the status that it calls for."""
        code, message = status.of_error(error)
        position = error.position if isinstance(error, InputError) else None
        file, line = position or Position("")
        self.errors.append(
            {"message": message, "file": file or None, "line": line or None, "status": code}
        )
        print(f"maskproof: error: {message}", file=sys.stderr)
        return code

    def to_json(self, code: int) -> dict[str, object]:
        """The whole report of a command that ends with the status `code`."""
        return {
            "schema": SCHEMA,
            "version": VERSION,
            "arguments": self.arguments,
            "files": [
                {"path": path, "sha256": digest} for path, digest in self.files if not _draft(path)
            ],
            "status": code,
            "notes": self.notes,
            "errors": self.errors,
            **(self.body or {"results": []}),
        }


def _draft(path: str) -> bool:
    """Whether this was a temporary file, such as assembly that is checked before it is emitted."""
    if os.path.exists(path):
        return False
    import tempfile

    return path.startswith(tempfile.gettempdir())

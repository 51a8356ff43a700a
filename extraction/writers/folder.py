"""Writes several files into a user's folder: all of them, or none."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from maskproof.extraction.errors import InputError, Position


def write_files(folder: str | Path, files: dict[Path, bytes], force: bool) -> None:
    """With `force`, files that differ are replaced. Raises `InputError`."""
    new = new_files(folder, files, force)
    with _reported(folder):
        Path(folder).mkdir(parents=True, exist_ok=True)
        # All are written aside first, so that a full disk leaves no old file beside new ones.
        with tempfile.TemporaryDirectory(dir=folder) as aside:
            for path, data in new.items():
                Path(aside, path.name).write_bytes(data)
            for path in new:
                Path(aside, path.name).replace(path)


def new_files(folder: str | Path, files: dict[Path, bytes], force: bool) -> dict[Path, bytes]:
    """Those that are not there yet. Raises `InputError` if something is in the way."""
    new = {}
    with _reported(folder):
        for path, data in files.items():
            if path.is_dir():
                raise InputError("a folder has this name", Position(str(path)))
            if path.is_file() and path.read_bytes() == data:
                continue
            if not force and (path.exists() or path.is_symlink()):
                cause = "a different file has this name; choose another folder, or give --force"
                raise InputError(cause, Position(str(path)))
            new[path] = data
    return new


@contextmanager
def _reported(folder: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write here: {error.strerror}", Position(str(folder))) from error

"""What the assembler made of the shipped assembly, so that reading it needs no assembler.

`make objects` writes these files. Each is found by the SHA-256 of the text that it was made from.
"""

from pathlib import Path

import maskproof.jasmin
from maskproof.extraction.lock import Lock, digest

DIST = Path(maskproof.jasmin.__file__).resolve().parent / "dist"
REMEDY = "run `make objects`, or install maskproof again"


class StaleObject(RuntimeError):
    """An object file that should ship is missing or out of date. No input is at fault."""


def index(dist: Path = DIST) -> Lock:
    """By each object's path under dist/: the digests of its `source` and of the `object`."""
    return Lock(dist / "objects.json", "objects")


def object_of(text: str, dist: Path = DIST) -> Path | None:
    """The shipped object file that was assembled from exactly this text, if there is one."""
    source = digest(text)
    for name, record in index(dist).records().items():
        if record["source"] == source:
            path = dist / name
            if not path.is_file() or digest(path.read_bytes()) != record["object"]:
                raise StaleObject(f"{path} is missing, or not what the assembler wrote: {REMEDY}")
            return path
    return None


def require_object(text: str, name: str, dist: Path = DIST) -> Path:
    """`object_of`, for the text of something that ships."""
    if (path := object_of(text, dist)) is None:
        raise StaleObject(f"no object file was made from {name} as it is now: {REMEDY}")
    return path

"""What the assembler made of the shipped assembly, so that reading it needs no assembler.

`make objects` writes these files. Each is found by the SHA-256 of the text that it was made from.
"""

import hashlib
import json
from pathlib import Path

import maskproof.jasmin

DIST = Path(maskproof.jasmin.__file__).resolve().parent / "dist"
INDEX = "objects.json"
REMEDY = "run `make objects`, or install maskproof again"

Records = dict[str, dict[str, str]]
"""By an object's path under dist/: the hashes of its `source` and of the `object`, and the version
of the `assembler`."""


class StaleObject(RuntimeError):
    """An object file that should ship is missing or out of date. No input is at fault."""


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def records(dist: Path = DIST) -> Records:
    if not (dist / INDEX).exists():
        return {}
    found: Records = json.loads((dist / INDEX).read_bytes())["objects"]
    return found


def object_of(text: str, dist: Path = DIST) -> Path | None:
    """The shipped object file that was assembled from exactly this text, if there is one."""
    source = sha256(text.encode(errors="surrogateescape"))
    for name, record in records(dist).items():
        if record["source"] == source:
            path = dist / name
            if not path.is_file() or sha256(path.read_bytes()) != record["object"]:
                raise StaleObject(f"{path} is missing, or not what the assembler wrote: {REMEDY}")
            return path
    return None


def require_object(text: str, name: str, dist: Path = DIST) -> Path:
    """`object_of`, for the text of something that ships."""
    if (path := object_of(text, dist)) is None:
        raise StaleObject(f"no object file was made from {name} as it is now: {REMEDY}")
    return path

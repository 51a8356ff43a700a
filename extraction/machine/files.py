"""From a file of machine code, in any format, to its image and the processor that runs it."""

import pkgutil
from pathlib import Path

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.files_read import note_read
from maskproof.extraction.machine.image import Image
from maskproof.extraction.machine.processor import Processor
from maskproof.extraction.machine.targets import SUFFIXES, TARGETS, Loading
from maskproof.extraction.machine.tools import build
from maskproof.extraction.text import MAX_BYTES


def read_image(
    file: str, loading: Loading, initialised: bool = False
) -> tuple[type[Processor], Image]:
    """The class that executes a file's code, and the file as it lies in memory, linked."""
    target = loading.target
    if target is not None and target not in TARGETS:
        raise InputError(f"no target {target!r}; choose from {', '.join(TARGETS)}")
    image = Image(_object_file(file, target), file)
    if target not in (None, image.target):
        raise InputError(f"it is for {image.target}, not {target}", Position(file))
    kind: type[Processor] = pkgutil.resolve_name(TARGETS[image.target].processor)
    image.link(kind.relocate, initialised)
    return kind, image


def _object_file(file: str, target: str | None) -> bytes:
    suffix = Path(file).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"machine code ends in {', '.join(SUFFIXES)}", Position(file))
    if suffix in (".s", ".jazz"):
        return build(file, target)
    try:
        with open(file, "rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", Position(file)) from None
    if len(data) > MAX_BYTES:
        cause = f"the file is larger than the limit of {MAX_BYTES >> 20} MiB"
        raise InputError(cause, Position(file))
    note_read(file, data)
    return data

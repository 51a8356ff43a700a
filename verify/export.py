"""From what the user names to the text of a maskVerif or IronMask file."""

import warnings

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.extraction.readers.text import collector_paused
from maskproof.extraction.writers.mv import write_mv
from maskproof.extraction.writers.sage import write_sage
from maskproof.verify.check import ReadingNote

FORMATS = ("mv", "ironmask")


def export(target: str, to: str, *, shares: int | None = None, word: int | None = None) -> str:
    """The gadget `target`, as `load` reads it, in the format "mv" or "ironmask".

    The text computes the same function and offers the same observations. Of an `.mv` file, the
    last procedure is written, with its calls inlined and the commands that concern it.

    Raises:
        InputError: the gadget cannot be read, or has a feature that the format lacks.
    """
    if to not in FORMATS:
        raise InputError(f"unknown format {to!r}; the formats are {' and '.join(FORMATS)}")
    source = load(target, shares=shares, word=word, variables=True)
    for note in source.notes:
        warnings.warn(note, ReadingNote, stacklevel=2)
    with collector_paused():
        if to == "ironmask":
            return write_sage(source.circuit)
        commands = [command for command in source.commands if command.circuit is source.circuit]
        return write_mv(source.circuit, commands or None)

"""What is asked: the defaults of a question, and the refusal of one that makes no sense."""

import os
import warnings
from collections.abc import Sequence
from dataclasses import replace

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.extraction.machine.targets import Machine
from maskproof.extraction.models import default_model, find_model, model_for
from maskproof.extraction.source import Command

PROPERTIES = ("probing", "ni", "sni", "pini")


class ReadingNote(UserWarning):
    """A file asks for something that is read differently here than by the tool that it is for."""


def questions(
    target: str | os.PathLike[str],
    properties: Sequence[str] = (),
    *,
    shares: int | None = None,
    word: int | None = None,
    order: int | None = None,
    model: str | None = None,
    machine: Machine | None = None,
) -> list[Command]:
    """Read `target`, and list what `check` would decide about it."""
    overwrites = model is not None and find_model(model).overwrites
    source = load(
        os.fspath(target), shares=shares, word=word, variables=overwrites, machine=machine
    )
    for note in source.notes:
        warnings.warn(note, ReadingNote, stacklevel=2)
    if properties or not source.commands:
        asked = [properties] if isinstance(properties, str) else properties or PROPERTIES
        model = model or default_model(source.circuit)
        return [Command(source.circuit, p, order, model) for p in dict.fromkeys(asked)]
    return [
        replace(own, order=own.order if order is None else order, model=model or own.model)
        for own in source.commands
    ]


def posed(circuit: Circuit, property: str, order: int | None, model: str | None) -> tuple[int, str]:
    """The order and the model of a question, with their defaults. Raises `InputError`."""
    if property not in PROPERTIES:
        raise InputError(f"no property {property!r}; choose from {', '.join(PROPERTIES)}")
    if not circuit.inputs:
        raise InputError(f"{circuit.name} has no input sharing", circuit.position)
    if order is None and circuit.shares == 1:
        raise InputError(f"{circuit.name} has one share, so it has no order", circuit.position)
    order = circuit.shares - 1 if order is None else order
    if order < 1:
        raise InputError(f"the order must be at least 1, not {order}")
    model = default_model(circuit) if model is None else os.fspath(model)
    model_for(circuit, model)
    return order, model

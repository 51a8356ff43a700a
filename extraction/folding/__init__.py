"""Lifts machine code to an outline, executing each distinct call or pass of a loop once."""

from dataclasses import fields
from functools import partial

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.circuit.outline import Asked, Outline, outline_or_whole
from maskproof.extraction.errors import InputError
from maskproof.extraction.folding.folder import Folder
from maskproof.extraction.leakage.models import default_model, model_for
from maskproof.extraction.machine.lift import Code
from maskproof.extraction.machine.processor import MAX_STEPS, Processor

_BEGINNING = 20_000  # instructions, which are lifted and searched in about a second


def fold(code: Code, asked: Asked | None) -> Circuit:
    """An outline for these probes if that pays, and otherwise the circuit in full."""
    return outline_or_whole(asked and _folded(code, asked), code.run)


def _folded(code: Code, asked: Asked) -> Circuit | None:
    """None if something calls for a closer look."""
    blank = code.blank(Circuit)
    model = asked.model or default_model(blank)
    # A joint probe on several latches would have to be followed across a call's borders.
    if any(effect.kind == "joint" for effect in model_for(blank, model).effects):
        return None
    folders: list[Folder] = []

    def equip(processor: Processor) -> None:
        outline = processor.values.circuit
        assert isinstance(outline, Outline)
        outline.asked = asked._replace(model=model)
        processor.folder = Folder(processor, outline)
        folders.append(processor.folder)

    try:
        outline = code.run(Outline, equip)
    except InputError:
        if not folders or folders[-1].steps == 0 or folders[-1].is_past(MAX_STEPS):
            raise
        return None
    assert isinstance(outline, Outline) and outline.run is not None
    if outline.run.dependence:  # nothing that shares or randoms steer is followed while folding
        return None
    if folders[-1].steps == 0:
        return Circuit(**{each.name: getattr(outline, each.name) for each in fields(Circuit)})
    outline.is_too_long = folders[-1].is_past(MAX_STEPS)
    outline.beginning = partial(code.run, only=_BEGINNING)
    return None if outline.run.unread else outline

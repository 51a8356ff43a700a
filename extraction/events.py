"""What a leakage model makes of a run of machine code."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from maskproof.extraction.machine.run import Content, Run, Step
from maskproof.extraction.models import PLACES, Effect, Model


class Event(NamedTuple):
    """A place gets new contents, and a probe there sees `old` and `new` together."""

    step: int  # an index into the run's steps
    effect: Effect
    place: str  # a register or memory word, or the name of a latch
    old: Content  # empty for a value, and for the first contents of a latch
    new: Content
    since: int | None = None  # the step that put `old` there; None if it was there on entry


def _operand(index: int) -> Callable[[Step], Sequence[Content | None]]:
    return lambda step: step.operands[index : index + 1]


_FED: dict[str, Callable[[Step], Sequence[Content | None]]] = {
    "first": _operand(0),
    "base": _operand(0),
    "second": _operand(1),
    "index": _operand(1),
    "third": _operand(2),
    "result": lambda step: [write.new for write in step.writes if write.kind == "register"],
}


def events(run: Run, model: Model, *, values: bool = True, implied: bool = True) -> Iterator[Event]:
    """Every event in order, with constants and repetitions.

    Without `values`, a value is left out where an overwrite shows it too. Without `implied`,
    so are flags that follow from the register that the same step writes.
    """
    at: dict[str, list[Effect]] = {}
    for place in PLACES:
        here = [effect for effect in model.effects if effect.kind != "latch" and place in effect.on]
        overwrites = [effect for effect in here if effect.kind == "overwrite"]
        at[place] = here if values or not overwrites else overwrites
    latches = [effect for effect in model.effects if effect.kind == "latch"]
    feeds = {
        kind: [
            (latch, feed)
            for part, feed in _FED.items()
            for latch in latches
            if f"{kind}.{part}" in latch.on
        ]
        for kind in ("alu", "load", "store", "other")
    }
    # An x86 instruction may both compute and access memory, so its words count as either kind.
    buses = {
        kind: [latch for latch in latches if f"{kind}.data" in latch.on]
        for kind in ("load", "store")
    }
    either = [latch for latch in latches if latch in buses["load"] + buses["store"]]
    held: dict[str, tuple[Content, int]] = {}
    written: dict[str, int] = {}
    for index, step in enumerate(run.steps):
        for kind, place, old, new, part, follows in step.writes:
            for effect in at[kind]:
                if effect.kind == "overwrite":
                    yield Event(index, effect, place, old, new, written.get(place))
                elif implied or not follows:
                    yield Event(index, effect, place, (), part or new)
            written[place] = index
        if latches:
            taken = [(latch, feed(step)) for latch, feed in feeds[step.kind]]
            if step.bus:
                taken += [(latch, step.bus) for latch in buses.get(step.kind, either)]
            for latch, contents in taken:
                for content in contents:
                    if content is not None:
                        old, since = held.get(latch.name, ((), None))
                        held[latch.name] = content, index
                        yield Event(index, latch, latch.name, old, content, since)

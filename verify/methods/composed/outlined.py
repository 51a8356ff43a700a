"""Proves a property of an outline, in which each repeated call is one gate."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace

from maskproof.extraction.circuit import Port
from maskproof.extraction.circuit.outline import CALL, Opened, Outline
from maskproof.extraction.circuit.run import Run
from maskproof.verify.limits import LimitHit
from maskproof.verify.methods import Question
from maskproof.verify.methods.composed import Attempt, Holds
from maskproof.verify.methods.composed.network import Probe

_RARE = 2  # calls of one body, which save nothing
_MINOR = 16  # a body saves little if its calls are less than one part in so many of the whole


def prove(question: Question) -> Holds | None:
    """The derivation, or None if the circuit must be read in full. Raises `LimitHit` if it cannot.

    A call may be only part of a gadget, such as one row of ISW. So rare calls are written out, and
    then the minor ones and those at which the rules fail, as long as that leaves most of the work
    folded. The first try is cheaper than reading again, so it is always made, unless the sweep may
    be quicker.
    """
    outline = question.circuit
    assert isinstance(outline, Outline)
    reason = "its calls cannot be decided one by one"
    is_suited = outline.asked == (question.model, question.probe)
    attempt = Attempt(question) if is_suited and question.order < outline.shares else None
    size, stuck = outline.size(), {body for body, n in _calls(outline).items() if n <= _RARE}
    too_long, may_open_all = outline.is_too_long, question.order > 1 and not outline.is_too_long
    while attempt:
        kept = {body: count for body, count in _calls(outline).items() if body not in stuck}
        folded = sum(count * outline.bodies[body].size for body, count in kept.items())
        if 2 * folded < size and not may_open_all:
            break
        may_open_all = False
        if stuck:
            outline, probes = _written_out(outline, attempt.probes, stuck)
            attempt = Attempt(question._replace(circuit=outline), probes=probes)
        try:
            return attempt.prove()
        except LimitHit as limit:
            reason = str(limit)
        question.limits.tick()
        if not (stuck := set(_calls(outline, attempt.stuck_at())) | _minor(outline, size)):
            break
    if too_long:
        raise LimitHit(f"{reason}; it is too long to be searched in full, so try fewer rounds")
    return None


def _calls(outline: Outline, among: list[int] | None = None) -> Counter[int]:
    """The number of calls of each body."""
    gates = outline.gates if among is None else [outline.gates[value] for value in among]
    return Counter(body for op, _, _, body in gates if op is CALL and isinstance(body, int))


def _minor(outline: Outline, size: int) -> set[int]:
    """The bodies that save little, if together they save under half.

    They are often passes of a loop that were folded before the gadget around them was.
    """
    saved = {body: count * outline.bodies[body].size for body, count in _calls(outline).items()}
    minor = {body for body, gates in saved.items() if _MINOR * gates < size}
    return minor if 2 * sum(saved[body] for body in minor) < size else set()


def _written_out(
    outline: Outline, probes: list[Probe], bodies: Container[int]
) -> tuple[Outline, list[Probe]]:
    opened = Opened(outline.gates, outline.bodies, bodies)
    place, starts = opened.place, [*opened.starts, len(opened.gates)]

    def ports(given: list[Port]) -> list[Port]:
        return [
            port._replace(wires=tuple(w._replace(value=place[w.value]) for w in port.wires))
            for port in given
        ]

    calls = [
        call._replace(gates=range(starts[call.gates.start], starts[call.gates.stop]))
        for call in (outline.run.calls if outline.run else ())
    ]
    bare = Outline(outline.name, outline.position, opened.gates, bodies=outline.bodies)
    run = outline.run and Run(outline.run.target, calls=calls)
    return replace(bare, inputs=ports(outline.inputs), outputs=ports(outline.outputs), run=run), [
        *(each._replace(values=tuple([place[v] for v in each.values])) for each in probes),
        *(Probe(values, None, position) for values, position in opened.probes),
    ]

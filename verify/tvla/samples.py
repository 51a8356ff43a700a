"""What is measured in a simulated trace."""

from collections.abc import Collection, Iterator
from heapq import merge
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.circuit.run import Content, Instruction, Run
from maskproof.extraction.leakage.events import Event, events
from maskproof.extraction.leakage.models import Effect, Model
from maskproof.reference.ops import Op
from maskproof.verify.tvla.inputs import live_publics

Term = tuple[int, int, int, int, int]
"""A value and its shift, another and its shift, and the mask of the bits that are compared."""


class Sample(NamedTuple):
    """The Hamming weight of what a place receives, or its distance from what the place held."""

    step: int  # counts executed instructions from 0
    instruction: Instruction
    effect: str  # its name in the leakage model
    place: str
    distance: bool
    since: Instruction | None  # the one that left the old contents, if any

    def __str__(self) -> str:
        _, text, position = self.instruction
        what = f"distance on {self.place}" if self.distance else f"weight of {self.place}"
        since = f", after `{self.since.text}` ({self.since.position})" if self.since else ""
        return f"{what} at `{text}` ({position}){since}"

    def to_json(self) -> dict[str, object]:
        return {
            "step": self.step,
            **_located(self.instruction),
            "effect": self.effect,
            "place": self.place,
            "kind": "distance" if self.distance else "weight",
            "since": _located(self.since) if self.since else None,
        }


def _located(instruction: Instruction) -> dict[str, object]:
    address, text, (file, line) = instruction
    return {"instruction": text, "address": address, "file": file, "line": line}


def samples(circuit: Circuit, run: Run, model: Model) -> dict[tuple[Term, ...], Sample]:
    """The first sample of each quantity that is computed from shares or randoms, in order.

    Terms number the gates as `inputs.gates` does.
    """
    varies: list[bool] = []
    for op, _, operands, _ in circuit.gates:
        varies.append(op in (Op.SHARE, Op.RANDOM) or any(varies[value] for value in operands))
    varies.append(False)
    idle = set(circuit.publics).difference(live_publics(circuit))
    found: dict[tuple[Term, ...], Sample] = {}
    shown = (
        Event(each.step, Effect(each.kind, "value", ()), f"the {each.kind}", (), (each.value,))
        for each in run.shown
    )
    for event in merge(events(run, model), shown, key=lambda event: event.step):
        old, new = event.old, event.new
        if run.views:
            old, new = (tuple([run.views.get(v, (v,))[0] for v in side]) for side in (old, new))
        terms = tuple(
            (*min(a, b), *max(a, b), mask)
            for a, b, mask in _aligned(circuit, old, new, idle)
            if a != b and (varies[a[0]] or varies[b[0]])
        )
        if terms and terms not in found:
            since = None if event.since is None else run.steps[event.since].instruction
            instruction, effect = run.steps[event.step].instruction, event.effect
            distance = effect.kind != "value"
            found[terms] = Sample(
                event.step, instruction, effect.name, event.place, distance, since
            )
    return found


_Bits = tuple[int, int]


def _aligned(
    circuit: Circuit, old: Content, new: Content, idle: Collection[int]
) -> Iterator[tuple[_Bits, _Bits, int]]:
    """The stretches of bits in which neither side changes its value. The shorter ends in zeros."""
    gates, zero = circuit.gates, (len(circuit.gates), 0)

    def bits(value: int, shift: int) -> _Bits:
        op, _, _, parameter = gates[value]
        return zero if value in idle or (op == Op.CONST and not parameter) else (value, shift)

    left = [[(value, 0) for value in reversed(side)] for side in (old, new)]
    while any(left):
        width = min(gates[side[-1][0]].width - side[-1][1] for side in left if side)
        pair = []
        for side in left:
            pair.append(bits(*side[-1]) if side else zero)
            if side:
                value, shift = side.pop()
                if shift + width < gates[value].width:
                    side.append((value, shift + width))
        yield pair[0], pair[1], (1 << width) - 1

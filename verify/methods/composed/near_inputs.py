"""Looks for an attack on a few values near the inputs, where a gadget is too large to search."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from maskproof.extraction.circuit import Circuit, Leak
from maskproof.extraction.leakage import Observation, observe
from maskproof.reference.ops import Op
from maskproof.verify.limits import BILLION, LimitHit, Limits
from maskproof.verify.methods import flat
from maskproof.verify.methods.composed.network import Probe
from maskproof.verify.witness import Witness
from maskproof.verify.witness.confirm import Lead, NotConfirmed, confirm

_WIDE = 16  # values in one probe
_MAX_GATES = 3000
_STEPS = 60 * BILLION
_MAX_BARE = 8
_MAX_CHOICES = 64  # of shares
_BARE_STEPS = 5 * BILLION


def attack_one_lane(
    circuit: Circuit, place: Sequence[Probe], question: tuple[str, int, str], limits: Limits
) -> Witness | None:
    """A witness with word probes on what the last value at `place` is computed from.

    The question is the property, order and model. Only a gadget near the inputs is in reach.
    """
    seen = [value for probe in place if len(probe.values) >= _WIDE for value in probe.values]
    if not seen or not (cone := _cone(circuit, max(seen))):
        return None
    return _search(circuit, cone, question, limits, _STEPS)


def attack_bare_shares(
    circuit: Circuit, question: tuple[str, int, str], limits: Limits
) -> Witness | None:
    """A witness with word probes on the first value that joins two shares of an input unmasked.

    All that follows such a value falls into its region, so the rules would take long to fail.
    """
    values = _bare(circuit, limits)
    if not values or not (first := _cone(circuit, values[0])):
        return None
    shares = [port.values for port in circuit.inputs if not first.isdisjoint(port.values)]
    cone = first.union(*shares, *(_cone(circuit, value) for value in values[1:]))
    return _search(circuit, cone, question, limits, _BARE_STEPS)


def _bare(circuit: Circuit, limits: Limits) -> list[int]:
    """The first value that has two shares of one input below it and no random, if there is one.

    It is followed by a few more on the same inputs: those that go on from it, and the first for
    each other choice of shares, such as the sums of a block and its key.
    """
    # The inputs and the shares below each value without a random, as sets of bits.
    below = {
        value: (1 << number, 1 << number * circuit.shares + index)
        for number, port in enumerate(circuit.inputs)
        for index, value in enumerate(port.values)
    }
    bare: list[int] = []
    for value, (op, _, operands, _) in enumerate(circuit.gates):
        if op in (Op.PUBLIC, Op.CONST):
            below[value] = 0, 0
        elif operands and operands[0] in below and operands[-1] in below:
            limits.tick()
            first, last = below[operands[0]], below[operands[-1]]
            inputs, shares = first[0] | last[0], first[1] | last[1]
            if shares.bit_count() > inputs.bit_count():
                if len(bare) == _MAX_BARE or (bare and inputs != below[bare[0]][0]):
                    continue
                bare.append(value)
            below[value] = inputs, shares
    if not bare:
        return []
    own = below[bare[0]][0]
    others = {shares: v for v, (inputs, shares) in reversed(below.items()) if inputs == own}
    return [*bare, *sorted(others.values())[:_MAX_CHOICES]]


def _search(
    circuit: Circuit,
    cone: frozenset[int],
    question: tuple[str, int, str],
    limits: Limits,
    steps: int,
) -> Witness | None:
    """An attack on the whole circuit, found in what its word probes see of these values."""
    property, order, model = question
    real: dict[frozenset[int], Observation] = {}
    for probe in observe(circuit, model, "word"):
        limits.tick()
        if probe.output is None and (part := cone.intersection(v for v, _ in probe.sees)):
            real.setdefault(part, probe)
    leaks = [Leak(tuple(sorted(part)), probe.position) for part, probe in real.items()]
    lane = replace(circuit, run=None, wires=[], outputs=[], leaks=leaks)
    with suppress(LimitHit, NotConfirmed):
        if found := flat.decide(lane, property, order, "value", "word", limits.at_most(steps)):
            probes = [real[frozenset(v for v, _ in probe.sees)] for probe in found.probes]
            leads = [Lead(each.source, each.inputs, each.parity) for each in found.distinctions]
            return confirm(circuit, property, order, probes, leads, limits.spend)
    return None


def _cone(circuit: Circuit, value: int) -> frozenset[int]:
    """The value and all below it. Empty if those are too many."""
    cone, pending = {value}, [value]
    while pending and len(cone) <= _MAX_GATES:
        below = set(circuit.gates[pending.pop()].operands) - cone
        cone |= below
        pending += below
    return frozenset(() if pending else cone)

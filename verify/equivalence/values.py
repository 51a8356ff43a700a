"""Whether machine code holds no value that its masked reference lacks."""

from collections import defaultdict
from collections.abc import Callable, Hashable

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.leakage import Observation, observe
from maskproof.verify.equivalence.reference import Reference
from maskproof.verify.equivalence.words import forms, variable_part


def foreign_probe(circuit: Circuit, function: Callable[..., object]) -> Observation | None:
    """A word probe, in the value model, that was not shown to see just one wire of the reference.

    A wire may be XORed with a constant, and a vector may hold it in every lane. If there is no such
    probe and the two are equal share for share, the code has each property that the reference has
    against word probes in the value model.
    """
    reference = Reference(circuit, function)
    joint, lanes = reference.joint, []
    for lane in reference.lanes:
        start = len(joint.wires)
        reference.on_shares(lane, reference.symbol)
        sources = [value for each in lane.inputs + lane.randoms for value in each.values]
        lanes.append(sources + [wire.value for wire in joint.wires[start:]])
    probes = list(observe(circuit))
    wanted = {value for probe in probes for value, _ in probe.sees}.union(*lanes)
    keys = {v: variable_part(form) for v, form in forms(joint.gates, wanted, lambda: None).items()}
    wires: dict[Hashable, set[int]] = defaultdict(set)
    for lane_wires in lanes:
        for number, value in enumerate(lane_wires):
            wires[keys[value]].add(number)
    for probe in probes:
        candidates = [wires[keys[value]] for value, _ in probe.sees if keys[value]]
        if candidates and not set.intersection(*candidates):
            return probe
    return None

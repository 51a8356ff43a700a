"""Shows a region SNI at any order, if each of its lanes is a masked gadget of pairs."""

from maskproof.extraction.circuit import Circuit
from maskproof.reference.ops import Op
from maskproof.verify.limits import Limits
from maskproof.verify.methods import flat, lanes
from maskproof.verify.methods.composition.facts import Facts
from maskproof.verify.methods.composition.shape import Shape
from maskproof.verify.methods.regions import piece
from maskproof.verify.methods.regions.packing import unpacked


def is_of_pairs(region: piece.Shape, limits: Limits) -> bool:
    """`is_pairwise`, as it stands or unpacked. Unpacking can put two values in one probe."""
    return is_pairwise(piece.circuit_of(region), limits) or is_pairwise(
        piece.circuit_of(unpacked(region)), limits
    )


def is_pairwise(circuit: Circuit, limits: Limits) -> bool:
    """True implies SNI against word probes at every order. False implies nothing."""
    groups, _ = flat.probe_groups(circuit, "sni", "value", "word", limits)
    shape = _shape(lanes.reduce(circuit, groups, "sni", limits.tick), circuit.shares)
    return shape is not None and Facts(shape, circuit.shares - 1, limits).has("pairwise")


def _shape(lane: lanes.Reduced, shares: int) -> Shape | None:
    """None unless each input and the output have just one value for each share."""
    outputs = sorted((at, value) for sees, at in lane.probes if at is not None for value, _ in sees)
    if [at for at, _ in outputs] != list(range(shares)):
        return None
    if len({port.sharing for port in lane.inputs}) != len(lane.inputs):
        return None
    order = [share for port in lane.inputs for share in port.shares]
    order += [value for value, gate in enumerate(lane.gates) if gate.op != Op.SHARE]
    place = {value: number for number, value in enumerate(order)}
    gates = tuple(
        (op, width, tuple([place[v] for v in operands]), parameter)
        for op, width, operands, parameter in map(lane.gates.__getitem__, order)
    )
    probes = tuple(tuple([place[v] for v, _ in sees]) for sees, at in lane.probes if at is None)
    result = tuple([place[value] for _, value in outputs])
    return Shape(shares, len(lane.inputs), gates, probes, (result,))

"""Cuts a circuit and its probes into regions, between which only indexed values pass."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import rustworkx

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import Position
from maskproof.extraction.leakage import Observation
from maskproof.reference.ops import Op
from maskproof.verify.methods.regions.indices import MIXED, PUBLIC, Indices

GLUE = -1


@dataclass
class Region:
    """Gates, the probes that are decided with them, and the values that others read."""

    gates: list[int] = field(default_factory=list)
    probes: list[Observation] = field(default_factory=list)
    exports: list[int] = field(default_factory=list)

    def place(self, circuit: Circuit) -> Position:
        return self.probes[-1].position if self.probes else circuit.position


@dataclass(frozen=True)
class Partition:
    """Regions in an order in which each reads only earlier ones, directly or through glue."""

    regions: list[Region]
    owner: list[int]  # for each value, its region or `GLUE`
    between: list[Observation]  # the probes in no region: on outputs, or on glue of one index


def cut(
    circuit: Circuit,
    indices: Indices,
    probes: Sequence[Observation],
    ties: Iterable[tuple[int, int]] = (),
) -> Partition:
    """The smallest regions, or the smallest that keep each pair of values in `ties` together.

    A region is a strongly connected component of the data flow, once the edges that must stay
    inside one are doubled backwards. So a region holds all glue that leaves it and comes back.
    """
    gates, index = circuit.gates, indices.of
    flow = [
        (v, user) for user, gate in enumerate(gates) for v in gate.operands if index[v] != PUBLIC
    ]
    graph: rustworkx.PyDiGraph[None, None] = rustworkx.PyDiGraph()
    graph.add_nodes_from([None] * len(gates))
    graph.extend_from_edge_list(flow)
    graph.extend_from_edge_list([(user, v) for v, user in flow if index[v] == MIXED])
    graph.extend_from_edge_list([edge for a, b in ties for edge in ((a, b), (b, a))])
    owner, count = _components(graph, indices.glue)

    # A probe joins the region of a value that nothing else reads, in place of making it an export.
    shown = {v for v, user in flow if owner[v] != owner[user]}
    shown.update(v for probe in probes if probe.output is not None for v, _ in probe.sees)
    between: list[Observation] = []
    placed: list[tuple[int, Observation]] = []
    for probe in probes:
        seen = [v for v, _ in probe.sees if index[v] != PUBLIC]
        inner = [v for v in seen if owner[v] != GLUE and v not in shown]
        if probe.output is not None or not (inner or _mixes(index, seen)):
            between.append(probe)
        elif inner and all(owner[v] == owner[inner[0]] for v in seen):
            placed.append((inner[0], probe))
        else:
            node = graph.add_node(None)
            graph.extend_from_edge_list([(v, node) for v in seen] + [(node, v) for v in inner])
            placed.append((node, probe))
    if added := len(graph) - len(gates):
        owner, count = _components(graph, indices.glue + [False] * added)

    regions = [Region() for _ in range(count)]
    read = {v for v, user in flow if owner[v] != owner[user]}
    read.update(v for probe in between for v, _ in probe.sees)
    for node, probe in placed:
        regions[owner[node]].probes.append(probe)
        read.update(v for v, _ in probe.sees if owner[v] != owner[node])
    del owner[len(gates) :]
    for value, number in enumerate(owner):
        if number != GLUE:
            regions[number].gates.append(value)
            if value in read:
                regions[number].exports.append(value)
    return Partition(regions, owner, between)


def _mixes(index: list[int], seen: list[int]) -> bool:
    return any(index[v] != index[seen[0]] or index[v] == MIXED for v in seen)


def _components(
    graph: "rustworkx.PyDiGraph[None, None]", glue: list[bool]
) -> tuple[list[int], int]:
    owner, count = [GLUE] * len(glue), 0
    # They come in reverse topological order.
    for nodes in reversed(rustworkx.strongly_connected_components(graph)):
        if len(nodes) > 1 or not glue[nodes[0]]:
            for node in nodes:
                owner[node] = count
            count += 1
    return owner, count


def accumulations(circuit: Circuit, indices: Indices) -> Iterator[tuple[int, int]]:
    """Successive sums of an output share. Tying them makes whole gadgets of pairs of shares."""
    users = [0] * len(circuit.gates)
    for gate in circuit.gates:
        for operand in gate.operands:
            users[operand] += 1
    call = [0] * len(circuit.gates)
    for number, each in reversed(list(enumerate(circuit.run.calls if circuit.run else (), 1))):
        call[each.gates.start : each.gates.stop] = [number] * len(each.gates)
    for value, gate in enumerate(circuit.gates):
        if gate.op == Op.XOR and not indices.glue[value] and indices.of[value] != MIXED:
            total = max(gate.operands, key=indices.of.__getitem__)
            if not indices.glue[total] and users[total] == 1 and call[total] == call[value]:
                yield total, value

"""Ever larger parts of a network around a failed rule, each as a circuit of its own."""

from collections.abc import Iterator, Sequence
from itertools import chain

import rustworkx

from maskproof.extraction.circuit import Circuit, Gate, Port, Wire
from maskproof.reference.ops import Op
from maskproof.verify.methods.composed.indices import PUBLIC
from maskproof.verify.methods.composed.network import Gadget, Obstacle
from maskproof.verify.methods.composed.shape import NOWHERE, Copy
from maskproof.verify.methods.composed.sharings import NO_SHARE, Sharings

_MAX_GADGETS = 6
_MAX_GATES = 12_000  # SecH in GF(256) at 8 shares has about 9,000
_FIRST_GATES = (30, 100, 300, 1000)


def windows(obstacle: Obstacle, sharings: Sharings) -> Iterator["Window"]:
    """In vector code, they first keep to one lane."""
    owners = {obstacle.network.owner[value] for value in obstacle.values} - {None}
    growths = [_Growth(obstacle, sharings, by_lane=False)]
    if len(owners) == 1:
        growths.insert(0, _Growth(obstacle, sharings, by_lane=True))
    for growth in growths:
        size = -1
        for _ in growth.grow():
            if len(growth.own) > _MAX_GATES:
                break
            if growth.edge and len(growth.own) > size:
                size = len(growth.own)
                yield Window(sharings, sorted(growth.own), sorted(growth.edge))


class _Growth:
    """A set of gates that grows backwards, latest first, so that paths meet as soon as they can."""

    def __init__(self, obstacle: Obstacle, sharings: Sharings, by_lane: bool) -> None:
        self.own: set[int] = set()
        self.edge: dict[int, set[int]] = {}  # the shares read, each with the sharings it led to
        self._obstacle, self._network, self._by_lane = obstacle, obstacle.network, by_lane
        self._sharings, self._number = sharings, sharings.number
        self._gadgets: set[Gadget] = set()

    def grow(self) -> Iterator[None]:
        values, owner = self._obstacle.values, self._network.owner
        for gadget in dict.fromkeys(filter(None, map(owner.__getitem__, values))):
            gates = self._taken(gadget, self._obstacle.values[-1])
            if len(gates) > _MAX_GATES or 2 * len(gates) > len(owner) > _FIRST_GATES[-1]:
                # All that follows a mixed value falls into its gadget, so the flaw is early.
                self._gadgets.add(gadget)
                for size in *_FIRST_GATES, len(gates):
                    self._add(gates[:size], None)
                    yield
                return
            if self._by_lane:
                values = gates
        complete = self._sharings.complete
        self._add(
            [*values, *(v for at in values for v in complete.get(self._number[at], ()))], None
        )
        yield
        for through_barriers in (False, True):
            while len(self.own) <= _MAX_GATES and (shares := self._latest(through_barriers)):
                if self._add(shares, set().union(*(self.edge[share] for share in shares))):
                    yield
            yield

    def _taken(self, gadget: Gadget, value: int) -> list[int]:
        """The gadget's gates, or those that shares and sharings link to this one."""
        if not self._by_lane:
            return gadget.gates
        gates, index = self._network.circuit.gates, self._network.indices.of
        graph: rustworkx.PyGraph[None, None] = rustworkx.PyGraph()
        nodes: dict[int, int] = {}  # of the values with a share below them; a sharing is negative

        def node(at: int) -> int:
            key = at if self._number[at] == NO_SHARE else ~self._number[at]
            if key not in nodes:
                nodes[key] = graph.add_node(None)
            return nodes[key]

        linked: dict[int, int] = {}
        for at in gadget.gates:
            for v in gates[at].operands:
                if v in linked or (index[v] != PUBLIC and self._network.owner[v] is not gadget):
                    graph.add_edge(linked.setdefault(at, node(at)), node(v), None)
        if not linked:
            return gadget.gates
        lane = rustworkx.node_connected_component(graph, linked.get(value, linked[max(linked)]))
        return [at for at, own in linked.items() if own in lane]

    def _latest(self, through_barriers: bool) -> list[int]:
        network = self._network
        for value in sorted(self.edge, reverse=True):
            gadget = network.owner[value]
            if gadget and len(self._gadgets) >= _MAX_GADGETS:
                continue
            if gadget in self._obstacle.barriers and not through_barriers:
                continue
            if network.circuit.gates[value].op is not Op.SHARE:
                return [v for v in self.edge if self._number[v] == self._number[value]]
        return []

    def _add(self, values: Sequence[int], origins: set[int] | None) -> bool:
        """Take in values and what they cannot do without. Returns whether two paths met."""
        network, gates, number = self._network, self._network.circuit.gates, self._number
        pending, met = list(values), False
        while pending and len(self.own) <= _MAX_GATES:
            value = pending.pop()
            if value in self.own or network.indices.of[value] == PUBLIC:
                continue
            if gates[value].op is Op.SHARE:
                self.edge.setdefault(value, {number[value]})
                continue
            self.own.add(value)
            self.edge.pop(value, None)
            if (gadget := network.owner[value]) and gadget not in self._gadgets:
                self._gadgets.add(gadget)
                pending += self._taken(gadget, value)
            for operand in gates[value].operands:
                is_offset = any(number[v] == number[operand] for v in gates[operand].operands)
                if number[operand] == NO_SHARE or is_offset:
                    pending.append(operand)
                elif operand not in self.own:
                    arrived = origins or {number[operand]}
                    known = self.edge.setdefault(operand, arrived)
                    met |= known != arrived
                    self.edge[operand] = known | arrived
        return met


class Window:
    """Some gates, whose inputs are the sharings that they read, with what probes see of them."""

    def __init__(self, sharings: Sharings, own: list[int], edge: list[int]) -> None:
        network = sharings.network
        whole, copy = network.circuit, Copy(network.circuit.gates)
        local, inputs = copy.local, []
        self.shown: dict[int, int] = {}  # each input share, without the bits that are always zero
        for sharing in sharings.sort(edge, taken={*own, *edge}):
            known = [value for value in sharing if value is not None]
            width, support = whole.gates[known[0]].width, 0
            for value in known:
                support |= sharings.supports[value]
            shares = [copy.add(Gate(Op.SHARE, width)) for _ in sharing]
            self.shown.update((share, copy.narrowed(share, support)) for share in shares)
            pairs = zip(sharing, shares, strict=True)
            local.update((v, self.shown[share]) for v, share in pairs if v is not None)
            inputs.append(_port(shares))
        copy.copy(own)
        self.values = {place: value for value, place in local.items()}  # those in the whole
        self.is_at_inputs = any(whole.gates[value].op is Op.SHARE for value in local)
        self.circuit = circuit = Circuit("window", NOWHERE, copy.gates, inputs=inputs)
        outputs = (port for port in whole.outputs if local.keys() >= set(port.values))
        circuit.outputs = [_port([local[value] for value in port.values]) for port in outputs]
        circuit.randoms = [v for v, gate in enumerate(copy.gates) if gate.op is Op.RANDOM]
        circuit.publics = [v for v, gate in enumerate(copy.gates) if gate.op is Op.PUBLIC]
        present = local.keys()
        views = (
            tuple(sorted(local[value] for value in probe.values if value in local))
            for probe in chain(network.between, *(gadget.probes for gadget in network.gadgets))
            if probe.output is None and not present.isdisjoint(probe.values)
        )
        self.probes = sorted(set(views), key=lambda values: values[::-1])
        # Where a flaw lies between gadgets, the last ones seldom help beyond their first steps.
        owner = network.owner
        feeding = {
            owner[v] for at in own for v in whole.gates[at].operands if owner[v] is not owner[at]
        }
        randoms = (value for value in own if whole.gates[value].op is Op.RANDOM)
        late = {local[value] for value in randoms if owner[value] and owner[value] not in feeding}
        for place, (_, _, operands, _) in enumerate(copy.gates):
            if not late.isdisjoint(operands):
                late.add(place)
        self.early = [values for values in self.probes if late.isdisjoint(values)]


def _port(values: Sequence[int]) -> Port:
    return Port("", tuple(Wire(value, NOWHERE) for value in values))

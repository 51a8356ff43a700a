"""Look for an attack in the few gadgets around a failed rule.

The engine searches a window whose inputs count as uniform and independent. That may be untrue, so
what it finds is only a lead until `confirm` has computed its probabilities on the whole circuit.
"""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import islice
from operator import xor

from maskproof.extraction.circuit import SOURCES, Circuit, Gate, Leak, Port, Wire
from maskproof.extraction.leakage import Observation, observe
from maskproof.reference.ops import Op
from maskproof.verify.limits import BILLION, LimitHit, Limits
from maskproof.verify.methods import flat
from maskproof.verify.methods.composed.indices import PUBLIC
from maskproof.verify.methods.composed.network import Gadget, Network, Obstacle
from maskproof.verify.methods.composed.shape import NOWHERE, Copy
from maskproof.verify.methods.composed.sharings import NO_SHARE, Sharing, Sharings
from maskproof.verify.witness import Witness
from maskproof.verify.witness.confirm import Lead, NotConfirmed, confirm
from maskproof.verify.witness.probability import TooLarge, probability

_MAX_GADGETS = 6
_MAX_GATES = 3000
_FIRST_GATES = (30, 100, 300, 1000)
_MAX_WINDOWS = 6
_STEPS = 5 * BILLION  # for one search of one window
_MAX_EXHAUSTED = 2  # searches that ran out of steps, after which larger windows are hopeless
_MAX_CONFIRMATIONS = 3  # for one lead
_MAX_VARIED_INPUTS = 4

Inputs = Mapping[int, int]


def find_attack(
    obstacle: Obstacle,
    is_barrier: Callable[[Gadget], bool],
    question: tuple[str, int, str, str],
    limits: Limits,
) -> Witness | None:
    """A witness for the property, order, model and probe. Barriers enter a window last."""
    exhausted, network = 0, obstacle.network
    sharings = Sharings(network)
    windows = _Growth(network, sharings.number, is_barrier).windows(obstacle)
    for own, edge in islice(windows, _MAX_WINDOWS):
        window = _Window(network, own, sharings.sort(edge), question, limits)
        if witness := window.attack():
            return witness
        if (exhausted := exhausted + window.exhausted) >= _MAX_EXHAUSTED:
            break
    return None


class _Growth:
    """A set of gates that grows backwards, latest first, so that paths meet as soon as they can."""

    def __init__(
        self, network: Network, sharing: list[int], is_barrier: Callable[[Gadget], bool]
    ) -> None:
        self.network, self.sharing, self.is_barrier = network, sharing, is_barrier
        self.own: set[int] = set()
        self.gadgets: set[Gadget] = set()
        self.edge: dict[int, set[int]] = {}  # the shares read, each with the sharings it led to

    def windows(self, obstacle: Obstacle) -> Iterator[tuple[list[int], list[int]]]:
        sizes: set[tuple[int, int]] = set()
        for _ in self.grow(obstacle):
            if len(self.own) > _MAX_GATES:
                return
            if (len(self.own), len(self.edge)) not in sizes and self.edge:
                sizes.add((len(self.own), len(self.edge)))
                yield sorted(self.own), sorted(self.edge)

    def grow(self, obstacle: Obstacle) -> Iterator[None]:
        owners = dict.fromkeys(filter(None, map(self.network.owner.__getitem__, obstacle.values)))
        if huge := [gadget for gadget in owners if len(gadget.gates) > _MAX_GATES]:
            # All that follows a mixed value falls into its gadget, so the flaw is near the start.
            self.gadgets.add(huge[0])
            for size in _FIRST_GATES:
                self.add(huge[0].gates[:size], None)
                yield
            return
        numbers = {self.sharing[value] for value in obstacle.values} - {NO_SHARE}
        siblings = [value for value, number in enumerate(self.sharing) if number in numbers]
        self.add([*obstacle.values, *siblings], None)
        yield
        for through_barriers in (False, True):
            while len(self.own) <= _MAX_GATES and (shares := self.latest(through_barriers)):
                if self.add(shares, set().union(*(self.edge[share] for share in shares))):
                    yield
            yield

    def latest(self, through_barriers: bool) -> list[int]:
        network = self.network
        for value in sorted(self.edge, reverse=True):
            gadget = network.owner[value]
            if gadget and len(self.gadgets) >= _MAX_GADGETS:
                continue
            if gadget and not through_barriers and self.is_barrier(gadget):
                continue
            if network.circuit.gates[value].op is not Op.SHARE:
                return [v for v in self.edge if self.sharing[v] == self.sharing[value]]
        return []

    def add(self, values: Sequence[int], origins: set[int] | None) -> bool:
        """Take in values and what they cannot do without. Returns whether two paths met."""
        network, gates = self.network, self.network.circuit.gates
        pending, met = list(values), False
        while pending and len(self.own) <= _MAX_GATES:
            value = pending.pop()
            if value in self.own or network.indices.of[value] == PUBLIC:
                continue
            if gates[value].op is Op.SHARE:
                self.edge.setdefault(value, {self.sharing[value]})
                continue
            self.own.add(value)
            self.edge.pop(value, None)
            if (gadget := network.owner[value]) and gadget not in self.gadgets:
                self.gadgets.add(gadget)
                pending += gadget.gates
            for operand in gates[value].operands:
                if self.sharing[operand] == NO_SHARE or self.is_offset(operand):
                    pending.append(operand)
                elif operand not in self.own:
                    arrived = origins or {self.sharing[operand]}
                    known = self.edge.setdefault(operand, arrived)
                    met |= known != arrived
                    self.edge[operand] = known | arrived
        return met

    def is_offset(self, value: int) -> bool:
        sharing = self.sharing
        return any(sharing[v] == sharing[value] for v in self.network.circuit.gates[value].operands)


class _Window:
    def __init__(
        self,
        network: Network,
        own: list[int],
        sharings: list[Sharing],
        question: tuple[str, int, str, str],
        limits: Limits,
    ) -> None:
        self.whole = whole = network.circuit
        self.property, self.order, self.model, self.probe = question
        self.limits, self.exhausted = limits, 0
        self.sharings = sharings
        edge = {value for sharing in sharings for value in sharing}
        self.ports = [p for p in whole.outputs if all(v in own or v in edge for v in p.values)]
        copy = Copy(whole.gates)
        local, inputs = copy.local, []
        for sharing in sharings:
            width = next(whole.gates[value].width for value in sharing if value is not None)
            shares = [copy.add(Gate(Op.SHARE, width)) for _ in sharing]
            local.update((v, k) for v, k in zip(sharing, shares, strict=True) if v is not None)
            inputs.append(_port(shares))
        copy.copy(own)
        self.values = {place: value for value, place in local.items()}
        wires = [wire for wire in whole.wires if wire.value in local]
        self.nearby = replace(whole, wires=wires, outputs=self.ports)
        seen = (
            tuple([value for value, _ in probe.sees])
            for probe in observe(
                self.nearby, self.model, "lane" if self.probe == "lane" else "word"
            )
            if probe.output is None
        )
        self.probes = [
            tuple(local[value] for value in values)
            for values in dict.fromkeys(seen)
            if values and all(value in local for value in values)
        ]
        self.window = Circuit("window", NOWHERE, copy.gates, inputs=inputs)
        self.window.outputs = [_port([local[v] for v in port.values]) for port in self.ports]
        self.window.randoms = [v for v, gate in enumerate(copy.gates) if gate.op is Op.RANDOM]
        self.window.publics = [v for v, gate in enumerate(copy.gates) if gate.op is Op.PUBLIC]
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

    def attack(self) -> Witness | None:
        at_inputs = any(self.whole.gates[value].op is Op.SHARE for value in self.values.values())
        properties = dict.fromkeys([self.property if at_inputs else "probing", "probing"])
        fewer = [self.early] if len(self.early) < len(self.probes) else []
        for probes in [*fewer, self.probes]:
            for property in properties if probes else ():
                outputs = self.window.outputs if property in ("sni", "pini") else []
                leaks = [Leak(values, NOWHERE) for values in probes]
                circuit = replace(self.window, leaks=leaks, outputs=outputs)
                found = self.search(circuit, property)
                if found and (witness := self.on_the_whole(found)):
                    return witness
        return None

    def search(self, circuit: Circuit, property: str) -> Witness | None:
        limits = self.limits.at_most(_STEPS)
        try:
            return flat.decide(circuit, property, self.order, "value", self.probe, limits)
        except LimitHit:
            self.limits.spend(0)  # raises if it was the whole check's limit
            self.exhausted += limits.left < 0
        return None

    def on_the_whole(self, found: Witness) -> Witness | None:
        real = list(
            observe(self.nearby, self.model, self.probe, whole_outputs=found.property == "pini")
        )
        probes = [self.same_probe(probe, real) for probe in found.probes]
        for leads in islice(self.leads(found), _MAX_CONFIRMATIONS):
            with suppress(NotConfirmed):
                chosen = [probe for probe in probes if probe]
                return confirm(
                    self.whole, self.property, self.order, chosen, leads, self.limits.spend
                )
        return None

    def same_probe(self, probe: Observation, real: list[Observation]) -> Observation | None:
        wanted = {self.values[value]: mask for value, mask in probe.sees}
        covering = (
            other
            for other in real
            if other.output == probe.output
            and all(dict(other.sees).get(value, 0) & mask == mask for value, mask in wanted.items())
        )
        return min(covering, key=lambda other: len(other.sees), default=None)

    def restore(self, given: Inputs) -> dict[int, int]:
        """The part of an input of the window that is an input of the whole."""
        pairs = ((self.values.get(place), number) for place, number in given.items())
        return {v: number for v, number in pairs if v is not None and self.is_source(v)}

    def is_source(self, value: int) -> bool:
        return self.whole.gates[value].op in SOURCES

    def leads(self, found: Witness) -> Iterator[list[Lead]]:
        direct = [
            Lead(
                self.values.get(d.source, -1),
                (self.restore(d.inputs[0]), self.restore(d.inputs[1])),
                tuple((self.values[place], bit) for place, bit in d.parity),
            )
            for d in found.distinctions
        ]
        are_inputs = all(lead.source >= 0 and self.is_source(lead.source) for lead in direct)
        if are_inputs and found.property == self.property:
            yield direct
        if found.property != "probing":
            return
        parity = direct[0].parity
        for port, first, second in self.secrets(found, direct[0].inputs[0]):
            # Whichever share holds the secret is needed, and one more than the probes is too many.
            count = 1 if self.property == "probing" else len(found.probes) + 1
            yield [
                Lead(share, (_moved(first, port, share), _moved(second, port, share)), parity)
                for share in port.values[:count]
            ]

    def secrets(self, found: Witness, hint: Inputs) -> Iterator[tuple[Port, Inputs, Inputs]]:
        """Secrets of the whole that differ in one input, and that the window tells apart."""
        whole = self.whole
        gates = whole.gates[: max(self.values.values()) + 1]
        cone = set(self.values.values())
        probed = {self.values[place] for place, _ in found.distinctions[0].parity}
        for value in reversed(range(len(gates))):
            for below in cone, probed:
                if value in below:
                    below.update(gates[value].operands)
        ports = [port for port in whole.inputs if not cone.isdisjoint(port.values)]
        ports.sort(key=lambda port: probed.isdisjoint(port.values))  # only the first few are varied
        zeros = {value: 0 for value, gate in enumerate(gates) if gate.op in SOURCES}

        def chance(given: Inputs) -> object:
            self.limits.tick()
            values = replace(whole, gates=gates).evaluate({**zeros, **given})
            local = {place: values[self.values[place]] for place in found.circuit.publics}
            for port, sharing in zip(found.circuit.inputs, self.sharings, strict=True):
                local[port.values[0]] = reduce(xor, (values[v] for v in sharing if v is not None))
            parity = found.distinctions[0].parity
            return probability(found.circuit, parity, local, secrets=True, spend=self.limits.spend)

        draw = random.Random(0).getrandbits
        with suppress(TooLarge):
            for start in (lambda _: 0, lambda width: (1 << width) - 1, draw, draw):
                first = {p.values[0]: start(_width(whole, p)) for p in ports}
                first |= {value: hint[value] for value in whole.publics if value in hint}
                before = chance(first)
                for port in ports[:_MAX_VARIED_INPUTS]:
                    width, secret = _width(whole, port), port.values[0]
                    for change in {(1 << width) - 1, draw(width) or 1}:
                        second = {**first, secret: first[secret] ^ change}
                        if chance(second) != before:
                            yield port, first, second


def _port(values: Sequence[int]) -> Port:
    return Port("", tuple(Wire(value, NOWHERE) for value in values))


def _width(circuit: Circuit, port: Port) -> int:
    return circuit.gates[port.values[0]].width


def _moved(secrets: Inputs, port: Port, share: int) -> Inputs:
    """The same secrets, with that of `port` in one of its shares."""
    return {share if v == port.values[0] else v: number for v, number in secrets.items() if number}

"""NI, SNI and PINI of a network from those of its gadgets, by following each probe back.

To simulate a share, a share-wise step or a PINI gadget demands the same index of what it reads, an
NI gadget demands some index of each input, and an SNI gadget demands nothing. The network is NI if
no probe can demand two shares of one input or of one gadget. MixedCompose.v proves this rule;
here it is computed forwards, for all probes at once.
"""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from maskproof.extraction.circuit import Gate
from maskproof.reference.ops import Op, compute
from maskproof.verify.methods.composition.facts import Facts, Library
from maskproof.verify.methods.composition.network import Gadget, Network, Obstacle, Sharing
from maskproof.verify.methods.composition.spaces import members, span


class _Type(NamedTuple):
    """The inputs and gadgets that must each give up a share to simulate one share, as bit masks."""

    same: int = 0  # at the index of that share
    other: int = 0  # at an index that an NI gadget chooses
    through: int = 0  # the inputs of NI gadgets at which those indices are chosen


_NOTHING = _Type()


class _Clash(Exception):
    """The argument is the mask of what would have to give up two shares."""


def check_demands(network: Network, library: Library, property: str) -> None:
    """Returns if the network is "ni", "sni" or "pini", as asked. Otherwise raises `Obstacle`."""
    _Typing(network, library, property).run()


class _Typing:
    def __init__(self, network: Network, library: Library, property: str) -> None:
        self.network, self.library, self.property = network, library, property
        self.types: dict[int, _Type] = {}
        self.names: list[str] = []  # of each bit of a type
        self.chosen: list[int] = []  # for each bit of `through`, what is demanded at that index
        self.merged: dict[tuple[int, int], tuple[_Type, _Type, _Type]] = {}
        inputs: dict[str | int, _Type] = {}
        for number, port in enumerate(network.circuit.inputs):
            key = 0 if property == "pini" else port.group or number
            if key not in inputs:
                name = "the inputs" if property == "pini" else f"input {port.group or port.name}"
                inputs[key] = self.source(name)
            self.types.update(dict.fromkeys(port.values, inputs[key]))
        self.inputs = (1 << len(inputs)) - 1
        # For SNI: shares that can still hide what is added, with their gadget's own demands.
        self.hiding: dict[int, _Type] = {}
        self.uses = self.count_uses() if property == "sni" else Counter[int]()
        self.read = 0  # whatever a gadget, or a hidden share, has read from

    def run(self) -> None:
        network = self.network
        for step in network.steps:
            if isinstance(step, Gadget):
                self.gadget(step)
                continue
            try:
                self.share_wise(step, network.circuit.gates[step])
            except _Clash as clash:
                place = f"the step at {network.position(step)}"
                raise Obstacle(self.explain(place, clash), [step]) from None
        at_index: dict[int, _Type] = {}
        for values, output, position in network.probes:
            place = f"{'a probe' if output is None else 'the output'} at {position}"
            try:
                seen = self.of(values)
                if output is not None and self.property == "pini":
                    seen = at_index[output] = self.merge(at_index.get(output, _NOTHING), seen)
            except _Clash as clash:
                raise Obstacle(self.explain(place, clash), values) from None
            if output is None or self.property == "ni":
                continue
            if self.property == "sni" and (reached := (seen.same | seen.other) & self.inputs):
                name = self.names[next(members(reached))]
                raise Obstacle(f"no SNI gadget stands between {name} and {place}", values)
            if self.property == "pini" and network.index[values[0]] != output:
                raise Obstacle(f"{place} takes its share from another index", values)
            if seen.other & self.inputs:
                raise Obstacle(f"{place} needs input shares of another index", values)

    def share_wise(self, value: int, gate: Gate) -> None:
        self.types[value] = self.of(gate.operands)
        fresh = next((v for v in gate.operands if v in self.hiding and self.uses[v] == 1), None)
        if fresh is None:
            return
        others = [v for v in gate.operands if v != fresh and v in self.types]
        if not others and _is_one_to_one(gate, self.network.circuit.gates[fresh].width):
            self.hiding[value] = self.hiding[fresh]
        elif others and gate.op is Op.XOR and not self.types[fresh].same & self.read:
            added = self.types[others[0]]
            try:
                self.merge(self.hiding[fresh], added)
            except _Clash:
                return
            self.read |= added.same | added.other
            self.types[value] = self.types[fresh]

    def gadget(self, gadget: Gadget) -> None:
        facts = self.library.facts(self.network, gadget)
        try:
            arguments = [self.of(sharing) for sharing in gadget.inputs]
            together = reduce(self.merge, arguments, _NOTHING)
            reached = shared = 0
            for argument in arguments:
                shared |= reached & (argument.same | argument.other)
                reached |= argument.same | argument.other
            self.read |= reached
            if not shared and facts.has("sni"):
                results = self.results(gadget, _NOTHING)
                if self.property == "sni" and _hides(facts):
                    self.hiding.update((v, together) for v in gadget.outputs[0] if v is not None)
            elif facts.has("pini"):
                results = [together] * len(gadget.outputs)
            elif not facts.has("ni"):
                raise Obstacle(_lacks(gadget, facts), gadget.gates, gadget)
            elif shared:
                raise _Clash(shared)
            else:
                passed = reduce(self.merge, map(self.at_any_index, arguments), _NOTHING)
                results = self.results(gadget, passed)
        except _Clash as clash:
            raise Obstacle(self.explain(str(gadget), clash), gadget.gates, gadget) from None
        for sharing, result in zip(gadget.outputs, results, strict=True):
            self.types.update((value, result) for value in sharing if value is not None)

    def results(self, gadget: Gadget, passed: _Type) -> list[_Type]:
        """An NI or SNI gadget counts each output share as a probe, even those of one index."""
        own = self.source(f"the output of {gadget}")
        if len(gadget.outputs) == 1:
            return [self.merge(own, passed)]
        return [
            self.merge(self.merge(self.source(self.names[-1]), self.at_any_index(own)), passed)
            for _ in gadget.outputs
        ]

    def source(self, name: str) -> _Type:
        self.names.append(name)
        return _Type(1 << len(self.names) - 1)

    def at_any_index(self, type_: _Type) -> _Type:
        self.chosen.append(type_.same)
        return _Type(0, type_.same | type_.other, type_.through | 1 << len(self.chosen) - 1)

    def of(self, values: Sharing | Iterable[int]) -> _Type:
        return reduce(self.merge, (self.types[v] for v in values if v in self.types), _NOTHING)

    def merge(self, x: _Type, y: _Type) -> _Type:
        """The type of a demand for two shares of one index."""
        if x is _NOTHING or x is y:
            return y
        key = id(x), id(y)
        if key not in self.merged:
            clash = x.other & y.other
            for choice in members(x.through & y.through if clash else 0):
                clash &= ~self.chosen[choice]
            if clash := clash | x.same & y.other | x.other & y.same:
                raise _Clash(clash)
            both = _Type(x.same | y.same, x.other | y.other, x.through | y.through)
            self.merged[key] = x if both == x else y if both == y else both, x, y
        return self.merged[key][0]

    def count_uses(self) -> Counter[int]:
        uses = Counter(value for probe in self.network.probes for value in probe.values)
        for step in self.network.steps:
            if isinstance(step, Gadget):
                uses.update(v for sharing in step.inputs for v in sharing if v is not None)
            else:
                uses.update(self.network.circuit.gates[step].operands)
        return uses

    def explain(self, place: str, clash: _Clash) -> str:
        name = self.names[clash.args[0].bit_length() - 1]
        return f"one probe in {place} may need two shares of {name}, with no SNI gadget between"


def _hides(facts: Facts) -> bool:
    """Whether the gadget stays SNI when another sharing is XORed into its output."""
    return facts.has("pairwise")


def _lacks(gadget: Gadget, facts: Facts) -> str:
    if "ni" in facts.undecided:
        return f"{gadget} was not decided: {facts.undecided['ni']}"
    return f"{gadget} is not NI on the sharings that it is given"


def _is_one_to_one(gate: Gate, width: int) -> bool:
    """Whether a gate with one operand that is not public permutes its values, and is affine."""
    if gate.op is Op.LINEAR and gate.width == width:
        images = (compute(gate.op, width, 1 << bit, 0, gate.parameter) for bit in range(width))
        return len(span(images)) == width
    return gate.op in (Op.REGISTER, Op.NOT, Op.XOR, Op.ROL)

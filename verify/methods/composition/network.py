"""A circuit as a network of gadgets and share-wise steps.

Boundaries only propose the gadgets. All that the rules rely on is established here from the gates:

- Each value is public, or inside one gadget, or a *share* with an index.
- A share-wise step is one gate. It reads public values and shares of its own index.
- A gadget reads public values, shares, and randoms that nothing else reads. Only its outputs, which
  are shares, are read from outside.
- Each probe sees one gadget and its inputs, or else shares of one index.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from maskproof.extraction.circuit import Boundary, Circuit, Gate
from maskproof.extraction.errors import Position
from maskproof.extraction.leakage import observe
from maskproof.reference.ops import Op

PUBLIC, UNUSED_RANDOM, INSIDE, UNPLACED = -1, -2, -3, -4
"""What `Network.index` holds for the values that are not shares."""

Sharing = tuple[int | None, ...]
"""The value at each share index. A gadget need not read, or compute, all of them."""

Kind = tuple[str, int]

MAX_JOINED_GATES = 400  # of a call that is decided whole because the rules fail inside it

_LINEAR = frozenset({Op.REGISTER, Op.NOT, Op.XOR, Op.SHL, Op.SHR, Op.ROL, Op.RESIZE, Op.LINEAR})
_BY_A_CONSTANT = frozenset({Op.AND, Op.OR, Op.MUL})
_OFFSETS = frozenset({Op.REGISTER, Op.NOT, Op.XOR})


def kind(boundary: Boundary) -> Kind:
    """What the calls that should be opened, or kept whole, together have in common."""
    return boundary.name, len(boundary.gates)


@dataclass(eq=False)
class Gadget:
    """Gates with input and output sharings."""

    boundary: Boundary
    within: tuple[Boundary, ...]  # the enclosing boundaries, outermost first
    gates: list[int]  # ascending; its randoms too, but nothing public
    inputs: list[Sharing]
    outputs: list[Sharing]
    leaks: list[tuple[int, ...]] = field(default_factory=list)  # values that one probe sees

    def __str__(self) -> str:
        return f"{self.boundary.name} at {self.boundary.position}"


class Probe(NamedTuple):
    """A probe on shares of one index."""

    values: tuple[int, ...]
    output: int | None  # its index among the circuit's output shares
    position: Position


class Obstacle(Exception):
    """A rule does not apply. The message has the place and the reason."""

    def __init__(
        self, reason: str, values: Iterable[int] = (), gadget: Gadget | None = None
    ) -> None:
        super().__init__(reason)
        self.values = list(values)  # where to look for an attack
        self.gadget = gadget


class Network:
    """`steps` holds each gadget and each share-wise gate, after all that it reads."""

    def __init__(
        self,
        circuit: Circuit,
        tick: Callable[[], None] = lambda: None,
        whole: Collection[Kind] = (),
        opened: Collection[Kind] = (),
    ) -> None:
        """Boundaries of the kinds in `whole` become gadgets; those in `opened` are split."""
        self.circuit = circuit
        self.steps: list[int | Gadget] = []
        self.probes: list[Probe] = []  # those on outputs, and those that see several shares
        self.index = [UNPLACED] * len(circuit.gates)
        self.owner: list[Gadget | None] = [None] * len(circuit.gates)
        # Shares have one number here if they come from the same sharings by the same operations,
        # apart from added constants.
        self.sharing = [-1] * len(circuit.gates)
        self.wired = bytearray(len(circuit.gates))  # whether a probe sees the value alone
        self._tick, self._whole, self._opened = tick, whole, opened
        self._numbers: dict[Hashable, int] = {}
        self._built = False
        self._obstacle: Obstacle | None = None
        for value, (op, _, operands, _) in enumerate(circuit.gates):
            if op is Op.RANDOM:
                self.index[value] = UNUSED_RANDOM
            elif op is not Op.SHARE and (
                not operands or self.index[operands[0]] == PUBLIC == self.index[operands[-1]]
            ):
                self.index[value] = PUBLIC
        for number, port in enumerate(circuit.inputs):
            for index, value in enumerate(port.values):
                self.index[value], self.sharing[value] = index, self._number(number)

    @property
    def gadgets(self) -> list[Gadget]:
        return [step for step in self.steps if isinstance(step, Gadget)]

    def build(self, model: str) -> None:
        """Place every gate, and every word probe of the model. Raises `Obstacle`."""
        if not self._built:
            self._built = True
            try:
                self._build(model)
            except Obstacle as obstacle:
                self._obstacle = obstacle
        if self._obstacle:
            raise self._obstacle

    def _build(self, model: str) -> None:
        circuit = self.circuit
        self._split(range(len(circuit.gates)), circuit.boundaries, ())
        if model == "value" and not circuit.run and not any(p.group for p in circuit.outputs):
            for wire in circuit.wires:
                self.wired[wire.value] = 1
            for values, position, _ in circuit.leaks:
                self._watch(values, None, None, position)
            for port in circuit.outputs:
                for index, wire in enumerate(port.wires):
                    self._watch((wire.value,), None, index, wire.position)
            return
        for probe in observe(circuit, model):
            self._tick()
            self._watch([v for v, _ in probe.sees], probe.value, probe.output, probe.position)

    def position(self, value: int) -> Position:
        """The line that computes a value."""
        wires = self.circuit.wires
        return next((w.position for w in wires if w.value >= value), self.circuit.position)

    def is_affine(self, gate: Gate) -> bool:
        """Whether a share-wise gate is a known linear map, plus something public."""
        if gate.op in _BY_A_CONSTANT:
            return any(self.circuit.gates[value].op is Op.CONST for value in gate.operands)
        return gate.op in _LINEAR

    def sharings(self, shares: Iterable[int], hints: Sequence[Sequence[int]] = ()) -> list[Sharing]:
        """Sort shares into sharings. Any way of doing so is sound; a poor one proves less."""
        hinted = {value: ~number for number, hint in enumerate(hints) for value in hint}
        found: dict[tuple[int, int, int], list[int | None]] = {}
        for value in shares:
            number = hinted.get(value, self.sharing[value])
            width, index, copy = self.circuit.gates[value].width, self.index[value], 0
            while (slots := found.get((number, width, copy))) and slots[index] is not None:
                copy += 1
            if not slots:
                slots = found[number, width, copy] = [None] * self.circuit.shares
            slots[index] = value
        return [tuple(slots) for slots in found.values()]

    def _number(self, key: Hashable) -> int:
        return self._numbers.setdefault(key, len(self._numbers))

    def _split(
        self, gates: Sequence[int], inner: Sequence[Boundary], within: tuple[Boundary, ...]
    ) -> None:
        self._tick()
        for part in _in_order(self.circuit, gates, inner):
            if isinstance(part, Boundary):
                self._place(part, within)
            elif self.index[part] == UNPLACED:
                self._share_wise(part)

    def _place(self, boundary: Boundary, within: tuple[Boundary, ...]) -> None:
        """Split a boundary if its parts make sense on their own. Otherwise it is one gadget."""
        if kind(boundary) not in self._whole:
            start = len(self.steps)
            try:
                self._split(boundary.gates, boundary.inner, (*within, boundary))
                if kind(boundary) in self._opened or not self._are_scraps(self.steps[start:]):
                    return
            except Obstacle:
                is_large = len(boundary.gates) > MAX_JOINED_GATES or kind(boundary) in self._opened
                if is_large and any(isinstance(step, Gadget) for step in self.steps[start:]):
                    raise
            self._undo(start)
        self._gadget(boundary, within)

    def _are_scraps(self, steps: list[int | Gadget]) -> bool:
        """Bare products beside at most one use of randoms are the pieces of one multiplication."""
        gates = self.circuit.gates
        gadgets = [step for step in steps if isinstance(step, Gadget)]
        masked = sum(any(gates[v].op is Op.RANDOM for v in gadget.gates) for gadget in gadgets)
        products = any(isinstance(s, int) and not self.is_affine(gates[s]) for s in steps)
        return masked <= 1 and (products or masked < len(gadgets))

    def _undo(self, start: int) -> None:
        for step in self.steps[start:]:
            for value in step.gates if isinstance(step, Gadget) else (step,):
                is_random = self.circuit.gates[value].op is Op.RANDOM
                self.index[value] = UNUSED_RANDOM if is_random else UNPLACED
                self.owner[value] = None
        del self.steps[start:]

    def _share_wise(self, value: int) -> None:
        gates = self.circuit.gates
        op, width, operands, parameter = gates[value]
        private = [operand for operand in operands if self.index[operand] != PUBLIC]
        if not private or not 0 <= self.index[private[0]] == self.index[private[-1]]:
            raise _Misfit(self, value, private)
        self.index[value] = self.index[private[0]]
        if len(private) == 1 and op in _OFFSETS:
            self.sharing[value] = self.sharing[private[0]]
        else:
            parts = [
                self.sharing[v] if v in private else gates[v] if gates[v].op is Op.CONST else (v,)
                for v in operands
            ]
            read = frozenset(parts) if op is Op.XOR else tuple(parts)
            self.sharing[value] = self._number((op, width, parameter, read))
        self.steps.append(value)

    def _gadget(self, boundary: Boundary, within: tuple[Boundary, ...]) -> None:
        gates, index = self.circuit.gates, self.index
        own = {value for value in boundary.gates if index[value] == UNPLACED}
        read = dict.fromkeys(v for value in sorted(own) for v in gates[value].operands)
        outside = [value for value in read if value not in own and index[value] != PUBLIC]
        for value in outside:
            if index[value] < 0 and index[value] != UNUSED_RANDOM:
                reason = f"{boundary.name} at {boundary.position} reads {self._describe(value)}"
                raise Obstacle(reason, [*own, value], self.owner[value])
        shares = [value for value in outside if index[value] >= 0]
        if not shares and within:
            raise Obstacle(f"{boundary.name} at {boundary.position} reads no share", own)
        own.update(value for value in outside if index[value] == UNUSED_RANDOM)
        gadget = Gadget(boundary, within, sorted(own), self.sharings(shares, boundary.inputs), [])
        for value in own:
            index[value], self.owner[value] = INSIDE, gadget
        for sharing in boundary.outputs:
            slots: list[int | None] = [None] * self.circuit.shares
            for place, value in enumerate(sharing if len(sharing) == len(slots) else ()):
                if value in own and index[value] == INSIDE:
                    slots[place], index[value] = value, place
                    self.sharing[value] = self._number((gadget, len(gadget.outputs)))
            if any(value is not None for value in slots):
                gadget.outputs.append(tuple(slots))
        self.steps.append(gadget)

    def _describe(self, value: int) -> str:
        if owner := self.owner[value]:
            is_random = self.circuit.gates[value].op is Op.RANDOM
            return f"{'a random' if is_random else 'an internal value'} of {owner}"
        return "a random" if self.index[value] == UNUSED_RANDOM else "a value from a later gadget"

    def _watch(
        self, sees: Sequence[int], wire: int | None, output: int | None, position: Position
    ) -> None:
        index = self.index
        values = tuple({v: None for v in sees if index[v] not in (PUBLIC, UNUSED_RANDOM)})
        if not values:
            return
        if len(values) == 1 and output is None:
            self.wired[values[0]] = 1
            return
        if index[values[0]] >= 0 and all(index[v] == index[values[0]] for v in values):
            self.probes.append(Probe(values, output, position))
            return
        owners = [self.owner[value] for value in (*values, wire) if value is not None]
        for gadget in filter(None, owners if output is None else ()):
            if all(self.owner[v] is gadget or any(v in s for s in gadget.inputs) for v in values):
                gadget.leaks.append(values)
                return
        hidden = next((value for value in values if index[value] < 0), None)
        what = "shares of different indices" if hidden is None else self._describe(hidden)
        probe = "a probe" if output is None else "the output"
        across = " from outside it" if hidden is not None else ""
        reason = f"{probe} at {position} sees {what}{across}"
        raise Obstacle(reason, values, next(filter(None, owners), None))


class _Misfit(Obstacle):
    """A gate that is not share-wise. Most just show that a call is a gadget, and are not read."""

    def __init__(self, network: Network, value: int, operands: list[int]) -> None:
        owners = (network.owner[v] for v in operands if network.index[v] == INSIDE)
        super().__init__("", [value], next(owners, None))
        self._network = network
        hidden = [network._describe(v) for v in operands if network.index[v] < 0]
        self._what = f"reads {hidden[0]}" if hidden else "mixes shares of different indices"

    def __str__(self) -> str:
        place = self._network.position(self.values[0])
        return f"the step at {place} {self._what}, but is in no gadget of its own"


def _in_order(
    circuit: Circuit, gates: Sequence[int], inner: Sequence[Boundary]
) -> Iterator[int | Boundary]:
    """The inner boundaries and the other gates, each after what it reads."""
    inner = [boundary for boundary in inner if boundary.gates]
    for boundary in inner:
        if boundary.gates[0] < gates[0] or boundary.gates[-1] > gates[-1]:
            raise Obstacle(f"{boundary.name} at {boundary.position} lies outside its caller")
    spans = [gates, *(boundary.gates for boundary in inner)]
    if all(isinstance(span, range) and span.step == 1 for span in spans) and all(
        a.gates[-1] < b.gates[0] for a, b in pairwise(inner)
    ):
        start = gates[0]
        for boundary in inner:
            yield from range(start, boundary.gates[0])
            yield boundary
            start = boundary.gates[-1] + 1
        yield from range(start, gates[-1] + 1)
        return
    unit = {value: value for value in gates}
    for number, boundary in enumerate(inner):
        # Sources are read by many, and come before everything.
        computed = (v for v in boundary.gates if v in unit and circuit.gates[v].operands)
        unit.update(dict.fromkeys(computed, ~number))
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for value, part in unit.items():
        before = (unit.get(operand, part) for operand in circuit.gates[value].operands)
        sorter.add(part, *(other for other in before if other != part))
    try:
        order = list(sorter.static_order())
    except CycleError as error:
        boundary = inner[~min(error.args[1])]
        reason = f"{boundary.name} at {boundary.position} reads what is computed from its outputs"
        raise Obstacle(reason, boundary.gates) from None
    yield from (part if part >= 0 else inner[~part] for part in order)

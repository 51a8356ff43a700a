"""Leakage models: from a circuit to what each probe can see."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from maskproof.extraction.bitflow import feeds, ones
from maskproof.extraction.circuit import SOURCES, Circuit, Wire
from maskproof.extraction.errors import InputError, Position
from maskproof.reference.ops import Op

PROBES = ("word", "bit")


@dataclass(frozen=True)
class Model:
    """What a probe on a wire sees besides, or in place of, its value."""

    glitches: bool = False  # all stable values that feed the wire
    overwrites: bool = False  # the value that the wire's variable held before


MODELS = {
    "value": Model(),
    "transition": Model(overwrites=True),
    "glitch": Model(glitches=True),
    "glitch+transition": Model(glitches=True, overwrites=True),
}

Seen = tuple[tuple[int, int], ...]
"""Values, each with the mask of its visible bits."""


class Observation(NamedTuple):
    """One possible probe."""

    sees: Seen
    position: Position
    name: str
    value: int | None  # the value of the probed wire; None for a declared leak
    bit: int | None  # None for a word probe
    output: int | None  # the share index, on an output


def observe(
    circuit: Circuit, model: str = "value", probe: str = "word", *, whole_outputs: bool = False
) -> Iterator[Observation]:
    """Every probe on `circuit`. With `whole_outputs`, those on outputs are always word wide."""
    if model not in MODELS:
        raise InputError(f"no leakage model {model!r}; choose from {', '.join(MODELS)}")
    if probe not in PROBES:
        raise InputError(f"no probe width {probe!r}; choose from {', '.join(PROBES)}")
    if MODELS[model].overwrites and not circuit.overwrites_known:
        cause = f"the {model} model needs {circuit.name} to be traced with variables=True"
        raise InputError(cause, circuit.position)
    view = _View(circuit, MODELS[model])
    bits = probe == "bit"
    for wire in circuit.wires:
        yield from view.of_wire(wire, bits, None)
    for values, position, name in circuit.leaks:
        for bit in view.lanes(values, bits):
            yield Observation(view.plain(values, bit), position, name, None, bit, None)
    for port in circuit.outputs:
        for index, wire in enumerate(port.wires):
            yield from view.of_wire(wire, bits and not whole_outputs, index)


class _View:
    def __init__(self, circuit: Circuit, model: Model) -> None:
        self._circuit = circuit
        self._model = model
        self._cones: dict[tuple[int, int | None], Seen] = {}

    def lanes(self, values: tuple[int, ...], bits: bool) -> range | tuple[None]:
        if not bits:
            return (None,)
        return range(max((self._circuit.gates[value].width for value in values), default=0))

    def plain(self, values: tuple[int, ...], bit: int | None) -> Seen:
        gates = self._circuit.gates
        if bit is None:
            return tuple([(value, (1 << gates[value].width) - 1) for value in values])
        return tuple([(value, 1 << bit) for value in values if bit < gates[value].width])

    def of_wire(self, wire: Wire, bits: bool, output: int | None) -> Iterator[Observation]:
        new = (wire.value,)
        old = (wire.previous,) if self._model.overwrites and wire.previous is not None else ()
        for bit in self.lanes(old + new, bits):
            sees = self.plain(new, bit)
            if sees and self._model.glitches and wire.glitches:
                sees = self._cone(wire.value, bit)
            if old:
                sees = self.plain(old, bit) + sees
            yield Observation(sees, wire.position, wire.name, wire.value, bit, output)

    def _cone(self, root: int, root_bit: int | None) -> Seen:
        """The stable values that feed a value or one of its bits. Chains may be very long."""
        masks: dict[int, int] = {}
        pending = [(root, root_bit)]
        visited = set(pending)
        while pending:
            value, bit = pending.pop()
            gate = self._circuit.gates[value]
            known = self._cones.get((value, bit))
            if gate.op in SOURCES or gate.op == Op.REGISTER:
                known = self.plain((value,), bit)
            if known is not None:
                for stable, mask in known:
                    masks[stable] = masks.get(stable, 0) | mask
            elif gate.operands:
                lanes = [None] if bit is None else [*ones(feeds(self._circuit, gate, bit))]
                below = {(operand, lane) for operand in gate.operands for lane in lanes} - visited
                visited |= below
                pending += below
        cone = self._cones[root, root_bit] = tuple(sorted(masks.items()))
        return cone

"""Hands one question to the Rust engine, and has its answer confirmed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from maskproof.extraction.bitflow import BITWISE
from maskproof.extraction.circuit import SOURCES, Circuit, Gate
from maskproof.extraction.leakage import Observation, observe
from maskproof.reference.ops import Op
from maskproof.verify import _engine
from maskproof.verify.witness import Witness

Progress = Callable[[int, int, int], None]
"""Gets the size of the probe sets being searched, the branches done, and their total."""

_BYTES_PER_PROBE = 400
_BYTES_PER_SEEN_VALUE = 100


class LimitHit(Exception):
    """There is no verdict. The message names the limit."""


@dataclass
class Limits:
    """What one check may spend."""

    timeout: float | None
    memory: int  # in megabytes
    threads: int
    progress: Progress | None
    started: float
    engine: Callable[..., Any] | None = None  # stands in for `_engine.check`: see ledger.py

    def tick(self, *progress: int) -> None:
        if self.timeout is not None and time.perf_counter() - self.started > self.timeout:
            raise LimitHit(f"the timeout of {self.timeout:g} s was reached")
        if self.progress and progress:
            self.progress(*progress)

    def out_of_memory(self) -> LimitHit:
        return LimitHit(f"the memory limit of {self.memory} MB was reached")


def decide(
    circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
) -> Witness | None:
    """A confirmed witness, or None if the property holds. Raises `LimitHit` for neither."""
    lane = _one_lane(circuit)
    groups, held = _probes(lane, property, model, probe, limits)
    verdict, chosen, found = (limits.engine or _engine.check)(
        lane.gates,
        [(port.values, port.arithmetic) for port in lane.inputs],
        [([pair for seen in group for pair in seen.sees], group[0].output) for group in groups],
        property,
        min(order, len(groups)),
        limits.threads,
        (limits.memory << 20) - held,
        limits.tick,
    )
    probes = [observation for index in chosen for observation in groups[index]]
    if verdict == "holds":
        return None
    if verdict == "memory":
        raise limits.out_of_memory()
    places = ", ".join(str(observation.position) for observation in probes)
    if verdict == "undecided":
        raise LimitHit(f"the probes at {places} depend on too many bits for a truth table")

    from maskproof.verify.confirm import Lead, NotConfirmed, confirm

    leads = [Lead(source, (dict(a), dict(b)), tuple(parity)) for source, (a, b), parity in found]
    try:
        return confirm(circuit, property, order, probes, leads, limits.tick)
    except NotConfirmed as error:
        raise LimitHit(f"an attack with probes at {places} was not confirmed: {error}") from None


def _one_lane(circuit: Circuit) -> Circuit:
    """Bit 0 of a circuit that treats all bit positions alike and apart; any other as it is.

    The positions are then independent copies. Word probes need the same shares in each, and the
    needs of bit probes in several positions add up as their allowances do.
    """
    width = circuit.gates[0].width
    if width == 1 or any(port.arithmetic for port in circuit.inputs):
        return circuit
    gates = []
    for op, bits, operands, parameter in circuit.gates:
        uniform = parameter in (0, (1 << width) - 1) if op == Op.CONST else op in _LANE_WISE
        if bits != width or not uniform:
            return circuit
        gates.append(Gate(op, 1, operands, int(parameter != 0)))
    return replace(circuit, gates=gates)


_LANE_WISE = BITWISE | SOURCES


def _probes(
    circuit: Circuit, property: str, model: str, probe: str, limits: Limits
) -> tuple[list[tuple[Observation, ...]], int]:
    """The observations that each probe gives, and an estimate of the bytes that they take.

    Under PINI one probe shows all outputs at an index.
    """
    groups: list[tuple[Observation, ...]] = []
    at_index: dict[int, list[Observation]] = {}
    held = 0
    for observation in observe(circuit, model, probe, whole_outputs=property == "pini"):
        held += _BYTES_PER_PROBE + _BYTES_PER_SEEN_VALUE * len(observation.sees)
        if held > limits.memory << 20:
            raise limits.out_of_memory()
        limits.tick()
        if not observation.sees:
            continue
        if property == "pini" and observation.output is not None:
            at_index.setdefault(observation.output, []).append(observation)
        else:
            groups.append((observation,))
    return groups + [tuple(group) for group in at_index.values()], held

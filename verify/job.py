"""Hands one question to the Rust engine, and has its answer confirmed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.leakage import Observation, observe
from maskproof.verify import _engine, lanes
from maskproof.verify.budget import MB, Budget, out_of_memory, out_of_time, room
from maskproof.verify.budget import LimitHit as LimitHit
from maskproof.verify.witness import Witness

Progress = Callable[[int, int, int], None]
"""Gets the size of the probe sets being searched, the branches done, and their total."""

TABLE_MEMORY = 4096
"""The megabytes of tables at which one method makes way for the next, if no limit is given."""

_BYTES_PER_PROBE = 400
_BYTES_PER_SEEN_VALUE = 100


@dataclass
class Limits:
    """What one method may spend. When it gives up, another may still decide the question.

    Nothing relies on a method to keep to these: the check's `Budget` ends it in any case.
    """

    timeout: float | None
    memory: int  # in megabytes, as estimated for observations and the engine's tables
    threads: int
    progress: Progress | None
    started: float
    engine: Callable[..., Any] | None = None  # stands in for `_engine.check`: see ledger.py

    @staticmethod
    def within(budget: Budget, threads: int = 1, progress: Progress | None = None) -> "Limits":
        memory = budget.memory or TABLE_MEMORY
        return Limits(budget.timeout, memory, threads, progress, budget.started)

    def is_late(self) -> bool:
        return self.timeout is not None and time.perf_counter() - self.started > self.timeout

    def tick(self, *progress: int) -> None:
        if self.is_late():
            raise out_of_time(self.timeout or 0)
        if self.progress and progress:
            self.progress(*progress)

    def part(self, seconds: float) -> "Limits":
        """The same limits, but ending `seconds` from now at the latest."""
        now = time.perf_counter()
        if self.timeout is not None and self.started + self.timeout <= now + seconds:
            return self
        return replace(self, timeout=seconds, started=now)

    def for_tables(self, held: int) -> int:
        """The bytes that the engine may take, beside observations that take `held`."""
        return min(self.memory * MB - held, room()[0])

    def out_of_memory(self) -> LimitHit:
        left, reason = room()
        return LimitHit(reason) if left < self.memory * MB else out_of_memory(self.memory)


def decide(
    circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
) -> Witness | None:
    """A confirmed witness, or None if the property holds. Raises `LimitHit` for neither."""
    narrow = lanes.narrowed(circuit)
    groups, held = probe_groups(narrow, property, model, probe, limits)
    job = lanes.reduce(narrow, groups, property, limits.tick)
    if not job.inputs:
        return None  # no probe sees anything that is computed from a share
    verdict, chosen, found = (limits.engine or _engine.check)(
        job.gates,
        job.inputs,
        job.probes,
        property,
        min(order, len(job.probes)),
        limits.threads,
        limits.for_tables(held),
        limits.tick,
    )
    probes = [observation for index in chosen for observation in groups[job.origins[index]]]
    if verdict == "holds":
        return None
    if verdict == "memory":
        raise limits.out_of_memory()
    places = ", ".join(str(observation.position) for observation in probes)
    if verdict == "undecided":
        raise LimitHit(f"the probes at {places} depend on too many bits for a truth table")

    from maskproof.verify.confirm import Lead, NotConfirmed, confirm

    leads = [
        Lead(job.values[source], (dict(job.restore(a)), dict(job.restore(b))), job.restore(parity))
        for source, (a, b), parity in found
    ]
    try:
        return confirm(circuit, property, order, probes, leads, limits.tick)
    except NotConfirmed as error:
        raise LimitHit(f"an attack with probes at {places} was not confirmed: {error}") from None


def probe_groups(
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

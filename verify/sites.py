"""Witnesses on machine code: the instructions, the place where values meet, and what to change."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.events import Event, events
from maskproof.extraction.expression import Formulas
from maskproof.extraction.leakage import MachineView, Model, Observation, find_model, observe
from maskproof.extraction.machine.run import Content, Instruction, Run
from maskproof.verify.job import LimitHit, Limits, decide
from maskproof.verify.repair import repair
from maskproof.verify.witness import Witness

MAX_OTHER_SITES = 3

# Up to these sizes, a leak that needs no overwrite or latch is looked for, to be shown first.
_RETRIED_GATES = 4000
_RETRIED_PROBES = 2
_RETRIED_SECONDS = 5  # a small circuit can be deep, and the verdict is known already


class Site(NamedTuple):
    """An event of the run, with its instructions."""

    event: Event
    instruction: Instruction
    previous: Instruction | None  # the one that left the old contents
    fix: str | None  # what would keep the old and new contents apart

    @property
    def title(self) -> str:
        effect, place = self.event.effect, self.event.place
        return place if effect.kind in ("latch", "joint") else f"{effect.name} in {place}"

    def to_json(self) -> dict[str, object]:
        return {
            "effect": self.event.effect.name,
            "place": self.event.place,
            "instruction": instruction_json(self.instruction, self.event.step),
            "previous": self.previous and instruction_json(self.previous, self.event.since),
            "fix": self.fix,
        }


@dataclass(frozen=True)
class MachineWitness(Witness):
    """A witness with, for each probe, its site and then others where the same values meet.

    A probe on an argument has no site.
    """

    sites: tuple[tuple[Site, ...], ...]

    def input_names(self) -> dict[int, str]:
        """The names of the inputs, without the contents on entry that play no part."""
        return relevant(self, super().input_names())

    def to_json(self) -> dict[str, object]:
        """The usual keys. Each probe with a site also has those of `Site`, `old`, `new`, `also`."""
        formula = Formulas(self.circuit)
        result: dict[str, Any] = super().to_json()
        for row, probe, sites in zip(result["probes"], self.probes, self.sites, strict=True):
            if sites:
                seen, event = dict(probe.sees), sites[0].event
                row |= sites[0].to_json()
                for key, content in ("old", event.old), ("new", event.new):
                    row[key] = [formula(value) for value in content if value in seen]
                row["also"] = [site.to_json() for site in sites[1:]]
        return result


def relevant(witness: Witness, names: dict[int, str]) -> dict[int, str]:
    """Leave out what registers and memory hold on entry, unless an input of the witness sets it."""
    given = {value for each in witness.distinctions for one in each.inputs for value in one}
    return {v: name for v, name in names.items() if v in given or not name.endswith(" on entry")}


def instruction_json(instruction: Instruction, step: int | None) -> dict[str, object]:
    address, text, (file, line) = instruction
    return {"text": text, "address": address, "file": file, "line": line, "step": step}


def located(instruction: Instruction) -> str:
    """An instruction with its source line, or with its address where the file records no line."""
    address, text, position = instruction
    return f"`{text}` at {position}" + ("" if position.line else f", address {address:#x}")


def explained(witness: Witness, model: str, probe: str, limits: Limits) -> Witness:
    """The witness with its sites, and with a pair of values only where one would not do."""
    circuit, run = witness.circuit, witness.circuit.run
    if run is None or type(witness) is not Witness:
        return witness
    small = len(circuit.gates) <= _RETRIED_GATES and len(witness.probes) <= _RETRIED_PROBES
    if small and any(each.event and each.event.old for each in witness.probes):
        with suppress(LimitHit):
            question = circuit, witness.property, len(witness.probes), "value", probe
            brief = replace(limits.part(_RETRIED_SECONDS), engine=None, progress=None)
            witness = decide(*question, brief) or witness
    probes = _narrowed(witness, probe)
    sites = tuple(tuple(_sites(circuit, run, find_model(model), each)) for each in probes)
    return MachineWitness(circuit, witness.property, probes, witness.distinctions, sites)


def _narrowed(witness: Witness, probe: str) -> tuple[Observation, ...]:
    """Move each probe that uses only its old or only its new contents to where those arise."""
    used = {pair for distinction in witness.distinctions for pair in distinction.parity}

    def shown(observation: Observation) -> set[tuple[int, int]]:
        return {(v, bit) for v, bit in used for w, m in observation.sees if v == w and m >> bit & 1}

    def narrowed(observation: Observation) -> Observation:
        event, wanted = observation.event, shown(observation)
        values = {value for value, _ in wanted}
        if not (event and event.old and values):
            return observation
        if not (values <= {*event.old} or values <= {*event.new}):
            return observation
        alone = (each for each in observe(witness.circuit, "value", probe) if each.output is None)
        return next((each for each in alone if wanted <= shown(each)), observation)

    return tuple(map(narrowed, witness.probes))


def _sites(circuit: Circuit, run: Run, model: Model, probe: Observation) -> Iterator[Site]:
    if not (own := probe.event):
        return
    yield _site(run, model, own)
    if own.old:
        view, count = MachineView(circuit), 0

        def private(*contents: Content) -> set[int]:
            return {value for content in contents for value in content if view.is_private(value)}

        meeting = private(own.old, own.new)
        for event in events(run, model, values=False):
            if event != own and event.old and private(event.old, event.new) == meeting:
                yield _site(run, model, event)
                if (count := count + 1) == MAX_OTHER_SITES:
                    return


def _site(run: Run, model: Model, event: Event) -> Site:
    previous = None if event.since is None else run.steps[event.since].instruction
    fix = repair(run, model, event) if event.old else None
    return Site(event, run.steps[event.step].instruction, previous, fix)

"""Witnesses on machine code: the instructions, the place where values meet, and what to change."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from maskproof.extraction.circuit.expression import Formulas
from maskproof.extraction.circuit.run import Instruction
from maskproof.extraction.leakage.events import Event
from maskproof.verify.witness import Witness

_TAKEN = " (1 if it goes as on this path)"


class Site(NamedTuple):
    """An event of the run, with its instructions."""

    event: Event
    instruction: Instruction
    previous: Instruction | None  # the one that left the old contents
    fix: str | None  # what would keep the old and new contents apart

    @property
    def title(self) -> str:
        effect, place = self.event.effect, self.event.place
        if effect.kind == "free":
            return f"the {effect.name}, seen for free" + _TAKEN * (effect.name == "branch")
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

    def to_json(self, formula: Formulas | None = None) -> dict[str, object]:
        """The usual keys. Each probe with a site also has those of `Site`, `old`, `new`, `also`."""
        formula = formula or Formulas(self.circuit)
        result: dict[str, Any] = super().to_json(formula)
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

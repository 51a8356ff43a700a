"""The list of all leaks that `--all` gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from maskproof.extraction.circuit.expression import Formulas
from maskproof.extraction.circuit.run import Instruction
from maskproof.extraction.errors import Position
from maskproof.extraction.leakage import Observation
from maskproof.verify.check.truth import NoTruthValue
from maskproof.verify.witness import Witness
from maskproof.verify.witness.sites import Site


@dataclass(frozen=True)
class Leak:
    """A wire, or a place at an instruction, that leaks or was not decided.

    It stands for all executions of that instruction in which the same instruction left the old
    contents. One of them has the witness, and the others may or may not leak.
    """

    probe: Observation  # the one that has the witness, or the first that was not decided
    site: Site | None  # for machine code, unless the probe is on an argument
    witness: Witness | None  # confirmed; above order 1 it may have other probes too
    reason: str | None  # why it was not decided, if there is no witness
    steps: tuple[int, ...]  # the executions, as indices into the circuit's `run.steps`
    is_carried: bool  # the place only holds or held a value that leaks on its own
    formula: Formulas = field(repr=False, compare=False)  # of its circuit, for reports

    @property
    def verdict(self) -> Literal["broken", "unknown"]:
        return "broken" if self.witness else "unknown"

    def to_json(self) -> dict[str, object]:
        site = self.site.to_json() if self.site else {"place": self.probe.name or None}
        return {
            "verdict": self.verdict,
            **{key: value for key, value in site.items() if key != "instruction"},
            "carried": self.is_carried,
            "steps": list(self.steps),
            "witness": self.witness and self.witness.to_json(self.formula),
            "reason": self.reason,
        }


class Line(NamedTuple):
    """The leaks of one instruction, or of one source line of a gadget."""

    position: Position
    instruction: Instruction | None
    leaks: Sequence[Leak]

    @property
    def verdict(self) -> Literal["broken", "unknown"]:
        return "broken" if any(leak.witness for leak in self.leaks) else "unknown"

    def to_json(self) -> dict[str, object]:
        return {
            "file": self.position.file,
            "line": self.position.line,
            "instruction": self.instruction and self.instruction.text,
            "address": self.instruction and self.instruction.address,
            "verdict": self.verdict,
            "leaks": [leak.to_json() for leak in self.leaks],
        }


@dataclass(frozen=True)
class Leaks(NoTruthValue):
    """Every attack that is not in `unsearched` has a probe at one of the spots in `found`."""

    _instead = "found"

    found: tuple[Leak, ...] = ()
    unsearched: tuple[str, ...] = ()  # sentences

    @property
    def is_complete(self) -> bool:
        """Whether each spot that leaks has its witness here. Then all the others are safe."""
        return not self.unsearched and all(leak.witness for leak in self.found)

    def lines(self) -> list[Line]:
        """By instruction in the order of addresses, or else by source line."""

        def where(leak: Leak) -> tuple[int, Position]:
            return leak.site.instruction.address if leak.site else -1, leak.probe.position

        groups = (list(group) for _, group in groupby(sorted(self.found, key=where), where))
        return [
            Line(leaks[0].probe.position, site.instruction if site else None, leaks)
            for leaks in groups
            for site in [leaks[0].site]
        ]

    def to_json(self) -> dict[str, object]:
        return {
            "complete": self.is_complete,
            "unsearched": list(self.unsearched),
            "lines": [line.to_json() for line in self.lines()],
        }

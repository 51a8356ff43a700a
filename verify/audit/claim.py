"""A claim, its instances, and what deciding one gives. docs/claims.md describes the format."""

import warnings
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.circuit.outline import Asked
from maskproof.extraction.errors import InputError, Position, suggestion
from maskproof.extraction.leakage.models import find_model
from maskproof.extraction.load import load
from maskproof.extraction.machine.targets import Machine
from maskproof.verify.audit.formula import Formula, sizes
from maskproof.verify.audit.targets import claimed_function, require_own
from maskproof.verify.audit.theorem import Theorem, proved_by
from maskproof.verify.check import ReadingNote, Result
from maskproof.verify.check.truth import NoTruthValue

if TYPE_CHECKING:
    from maskproof.verify.shipped.whole import Whole


@dataclass(frozen=True)
class GadgetName:
    """An argument that is itself a gadget."""

    target: str


@dataclass(frozen=True)
class Claim:
    """One `[[claim]]` table. Paths in it have been joined to the folder of its file."""

    id: str
    kind: str
    paper: str
    source: str
    statement: str
    verdict: str  # the recorded one
    position: Position
    gadget: str = ""
    repair: str = ""
    remark: str = ""
    theorem: Theorem | None = None
    options: Mapping[str, Any] = field(default_factory=dict)  # the keys that are its kind's own
    machine: Machine | None = None  # how to read machine code, or which procedure of an .mv file
    schema: int = 1  # of its file, which decides the default model


@dataclass(frozen=True)
class Instance:
    """A claim with one value for each parameter."""

    claim: Claim
    label: str  # the parameters that vary, such as "shares=3,probe=bit"
    parameters: Mapping[str, Any]
    arguments: Mapping[str, object]

    @property
    def id(self) -> str:
        return f"{self.claim.id}:{self.label}" if self.label else self.claim.id

    def resolved_arguments(self, stack: ExitStack) -> dict[str, object]:
        """The arguments as Python values. Gadgets among them stay loaded until `stack` closes."""
        known = sizes(self.parameters.get("shares"), self.parameters.get("word"))
        values = dict(self.arguments)
        for name, value in values.items():
            if isinstance(value, Formula):
                values[name] = value.integer(known)
            elif isinstance(value, GadgetName):
                values[name] = stack.enter_context(claimed_function(value.target))
        return values

    def routine(self) -> "Whole | None":
        """The shipped routine or whole cipher that it is about, if any."""
        if (name := self.parameters.get("routine")) is None:
            return None
        from maskproof.verify.shipped import whole

        if name not in (known := whole.shipped()):
            raise InputError(f"no routine has the id {name!r}{suggestion(name, known)}")
        return known[name]

    def circuit(self, outline: Asked | None = None) -> Circuit:
        """The gadget at this size."""
        if routine := self.routine():
            return routine.lift(outline=outline)
        require_own(self.claim.gadget)
        if self.claim.machine and isinstance(self.claim.machine.harness, str):
            require_own(self.claim.machine.harness)
        with ExitStack() as stack:
            source = load(
                self.claim.gadget,
                shares=self.parameters.get("shares"),
                word=self.parameters.get("word"),
                variables=find_model(self.parameters.get("model", "value")).overwrites,
                arguments=self.resolved_arguments(stack),
                machine=self.claim.machine,
                outline=outline,
            )
        for note in source.notes:
            warnings.warn(note, ReadingNote, stacklevel=1)
        if source.skipped():
            warnings.warn(source.skipped_note(), ReadingNote, stacklevel=1)
        return source.circuit


@dataclass(frozen=True)
class Outcome(NoTruthValue):
    """The verdict computed for an instance."""

    verdict: str  # "holds", "broken" or "unknown"
    evidence: str  # "checked" if every case was covered, "tested" if samples were
    detail: str = ""  # one line: what was measured, or the case that fails
    data: Mapping[str, object] = field(default_factory=dict)  # more keys for the JSON row
    result: Result | None = None  # the engine's answer to a security claim


@dataclass(frozen=True)
class Row(NoTruthValue):
    """One line of an audit."""

    _instead = "agrees"

    instance: Instance
    outcome: Outcome
    seconds: float

    @property
    def agrees(self) -> bool:
        """Whether the computed verdict is the recorded one."""
        return self.outcome.verdict == self.instance.claim.verdict

    @property
    def theorem(self) -> str | None:
        """The Coq theorem that proves the computed verdict, if there is one."""
        result = self.outcome.result
        in_value = result is None or result.model == "value"  # the model of every theorem
        return proved_by(self.instance) if self.agrees and in_value else None

    @property
    def evidence(self) -> str | None:
        """The strongest evidence for the verdict: "proved", "checked" or "tested"."""
        if self.outcome.verdict == "unknown":
            return None
        return "proved" if self.theorem else self.outcome.evidence

    def to_json(self) -> dict[str, object]:
        """The row as `maskproof audit --json` prints it."""
        claim, outcome, parameters = self.instance.claim, self.outcome, self.instance.parameters
        return {
            "id": self.instance.id,
            "kind": claim.kind,
            "paper": claim.paper,
            "source": ", ".join(filter(None, (claim.paper, claim.source))),
            "claim": claim.statement,
            "file": claim.gadget or None,
            "gadget": claim.gadget.rpartition(":")[2] or None,
            "shares": parameters.get("shares"),
            "word": parameters.get("word"),
            **dict.fromkeys(("property", "order", "model", "probe", "witness", "note")),
            **(outcome.result.to_json() if outcome.result is not None else {}),
            **outcome.data,
            "expected": claim.verdict,
            "verdict": outcome.verdict,
            "evidence": self.evidence,
            "theorem": self.theorem,
            "detail": outcome.detail or None,
            "reason": outcome.detail if outcome.verdict == "unknown" else None,
            "repair": claim.repair or None,
            "remark": claim.remark or None,
            "seconds": round(self.seconds, 6),
        }


@dataclass(frozen=True)
class Limits:
    """What one instance may use."""

    timeout: float | None = None
    jobs: int | None = None

"""Decide whether code computes the same function as a Python reference."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError
from maskproof.extraction.text import collector_paused
from maskproof.verify.check.result import Verdict
from maskproof.verify.check.truth import NoTruthValue
from maskproof.verify.equivalence.reference import Reference, reference_named
from maskproof.verify.equivalence.search import Difference, decide
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.limits.budget import Budget

__all__ = ["Comparison", "Difference", "check_equivalence"]

_MAX_LISTED = 24  # inputs in the text of a difference


@dataclass(frozen=True)
class Comparison(NoTruthValue):
    """Whether a circuit equals a reference for all inputs and randoms."""

    file: str
    gadget: str
    reference: str
    compared: str | None  # "shares" against a masked reference, "secrets" against an unmasked one
    verdict: Verdict
    witness: Difference | None  # for every `broken`
    reason: str | None  # the limit that was hit, for every `unknown`
    seconds: float = field(compare=False)

    def to_json(self) -> dict[str, object]:
        """One element of the `results` list that `--json` prints."""
        return {
            "file": self.file,
            "gadget": self.gadget,
            "property": "equivalence",
            **dict.fromkeys(("order", "model", "probe")),
            "verdict": self.verdict,
            "witness": self.witness.to_json() if self.witness else None,
            "reason": self.reason,
            "seconds": round(self.seconds, 6),
            "reference": self.reference,
            "compared": self.compared,
        }

    @property
    def question(self) -> str:
        """What was asked, in a few words."""
        how = {"shares": ", share for share", "secrets": ", on the recombined shares"}
        return f"equivalence to {self.reference}{how.get(self.compared or '', '')}"

    def details(self) -> Iterator[str]:
        """The lines that follow the verdict."""
        if found := self.witness:
            yield (
                f"{found.output} is {found.computed:#x} (at {found.position}), "
                f"but the reference gives {found.expected:#x}"
            )
            yield f"for the secrets {_listed(found.secrets)}"
            given = {name: n for name, n in found.inputs.items() if not name.endswith(" on entry")}
            yield f"and the inputs {_listed(given)}"
        if self.reason:
            yield self.reason

    def __str__(self) -> str:
        head = f"{self.verdict}: {self.gadget}, {self.question} ({self.file}, {self.seconds:.2f} s)"
        return "\n  ".join([head, *self.details()])


def _listed(numbers: Mapping[str, int]) -> str:
    parts = [f"{name} = {number:#x}" for name, number in numbers.items()]
    more = len(parts) - _MAX_LISTED
    return ", ".join(parts[:_MAX_LISTED]) + (f" and {more} more (see --json)" if more > 0 else "")


def check_equivalence(
    circuit: Circuit,
    reference: str | Callable[..., object],
    *,
    timeout: float | None = None,
    memory: int | None = None,
    budget: Budget | None = None,
) -> Comparison:
    """Decide whether `circuit` equals `reference`, or find an input on which they differ.

    A masked reference gets the same shares and randoms, and is compared share for share. An
    unmasked one gets the secrets, and is compared with the recombined outputs modulo their size.

    Args:
        reference: a function, a built-in gadget, `x.py:FUNCTION` or `maskproof.MODULE:FUNCTION`.
        timeout: the seconds after which the verdict is `unknown`.
        memory: the megabytes past which it is, as for `check_circuit`.
        budget: limits that are running already, in place of those two.

    Raises:
        InputError: the reference cannot be called on the circuit's arguments.

    >>> from maskproof.extraction.load import load
    >>> check_equivalence(load("isw", shares=3).circuit, lambda a, b: a & b).verdict
    'holds'
    """
    started = time.perf_counter()
    budget = budget or Budget.of(timeout, memory)
    named = reference if isinstance(reference, str) else getattr(reference, "__name__", "reference")
    compared = None

    def compare() -> Difference | None:
        nonlocal compared
        opened = (
            reference_named(reference) if isinstance(reference, str) else nullcontext(reference)
        )
        with opened as function, collector_paused():
            if circuit.run and (end := circuit.run.departure()):
                at = end.instruction
                raise LimitHit(f"`{at.text}` at {at.position}: {end.cause}")
            if not (circuit.inputs and circuit.outputs):
                cause = f"{circuit.name} needs an input and an output sharing to be compared"
                raise InputError(cause, circuit.position)
            matched = Reference(circuit, function)
            compared = "shares" if matched.kind == "shares" else "secrets"
            return decide(circuit, matched, Limits.within(budget))

    verdict: Verdict
    try:
        witness = budget.run(compare)
        verdict, reason = "broken" if witness else "holds", None
    except LimitHit as limit:
        verdict, witness, reason = "unknown", None, str(limit)
    question = circuit.position.file, circuit.name, named, compared
    return Comparison(*question, verdict, witness, reason, time.perf_counter() - started)

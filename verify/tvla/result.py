"""The outcome of a t-test, as data, text and JSON."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.verify._engine import Simulator
from maskproof.verify.check.sharings import sharings_json, sharings_lines
from maskproof.verify.check.truth import NoTruthValue
from maskproof.verify.tvla.inputs import Inputs
from maskproof.verify.tvla.samples import Sample
from maskproof.verify.tvla.welch import Floats, Points

THRESHOLD = 4.5


class Point(NamedTuple):
    """One sample, or at a higher order the centred product of several."""

    samples: tuple[Sample, ...]
    t: float  # on all traces; infinite if neither class varies and the two differ
    halves: tuple[float, float]
    flagged: bool  # both halves pass the threshold, on the same side

    def to_json(self) -> dict[str, object]:
        def number(t: float) -> float | str:
            return round(t, 3) if math.isfinite(t) else str(t)

        return {
            "t": number(self.t),
            "halves": [number(t) for t in self.halves],
            "flagged": self.flagged,
            "samples": [sample.to_json() for sample in self.samples],
        }


class Recording(NamedTuple):
    """What it takes to simulate the traces of a test again, and all that was computed from them."""

    # With the number of traces and the seed: fixed and random in one half, then in the other.
    parts: tuple[tuple[Simulator, int, int], ...]
    noise: float
    widest: int  # the most bits that one sample counts
    points: Points
    t: Floats  # for each point


def _kinds(inputs: Inputs) -> dict[str, str]:
    return {"secrets": inputs.secrets, "publics": inputs.publics}


@dataclass(frozen=True)
class TTest(NoTruthValue):
    """The test at one statistical order. It is evidence of the kind *tested*, and no verdict."""

    _instead = "flagged"

    file: str
    gadget: str
    model: str
    order: int
    traces: int
    settings: Mapping[str, object]  # the seed, noise and inputs, as JSON
    window: int
    points: int
    flagged: int  # the number of points that leak
    unconfirmed: int  # of others that pass the threshold on all traces together
    worst: tuple[Point, ...]
    seconds: float
    samples: tuple[Sample, ...] = field(repr=False)
    # For each sample, the most extreme t among the points that end with it.
    t: Floats = field(repr=False, compare=False)
    inputs: Inputs = field(repr=False)  # those that the figures are for: of `tried`, the worst
    tried: tuple[Inputs, ...] = field(repr=False)
    circuit: Circuit = field(repr=False, compare=False)
    recording: Recording = field(repr=False, compare=False)

    def to_json(self) -> dict[str, object]:
        """One element of the `results` list that `--json` prints."""
        return {
            "file": self.file,
            "gadget": self.gadget,
            "model": self.model,
            "order": self.order,
            "evidence": "tested",
            "outcome": "flagged" if self.flagged else "passed",
            "traces": self.traces,
            **self.settings,
            "inputs": _kinds(self.inputs),
            "tried": [_kinds(inputs) for inputs in self.tried],
            **sharings_json(self.circuit),
            "threshold": THRESHOLD,
            "samples": len(self.samples),
            "window": self.window,
            "points": self.points,
            "flagged": self.flagged,
            "unconfirmed": self.unconfirmed,
            "worst": [point.to_json() for point in self.worst],
            "seconds": round(self.seconds, 6),
        }

    def _inputs_line(self) -> str:
        line = f"with {self.inputs.secrets} secrets in the fixed class"
        if self.tried[0].publics == "random":
            line += f" and {self.inputs.publics} public inputs in both"
        if self.settings["fixed"]:
            line += ", but for those given"
        if not self.flagged and self.tried[1:]:
            line += f" (the worst of {len(self.tried)} choices)"
        return line

    def __str__(self) -> str:
        reach = f", within {self.window} of {len(self.samples):,} samples" * (self.order > 1)
        lines = [
            f"{'flagged' if self.flagged else 'passed'}: {self.gadget}, tested at order "
            f"{self.order} on {self.traces:,} simulated traces, {self.model} model "
            f"({self.file}, {self.seconds:.2f} s)",
            *(f"  {line}" for line in sharings_lines(self.circuit)),
            f"  {self._inputs_line()}",
            f"  |t| > {THRESHOLD} in both halves at {self.flagged:,} of {self.points:,} points"
            + reach,
        ]
        if self.unconfirmed:
            lines.append(
                f"  |t| > {THRESHOLD} only overall at {self.unconfirmed:,} more: "
                "chance, or a weak leak that more traces would confirm"
            )
        for point in [p for p in self.worst if abs(p.t) > THRESHOLD][:5] or self.worst[:1]:
            first, *others = point.samples
            lines.append(f"  t = {point.t:+8.1f}  {first}")
            lines += [f"{'times':>14}  {sample}" for sample in others]
        return "\n".join(lines)

"""Chooses how a question is decided, by the shape of its circuit and never by its source."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from maskproof.extraction.errors import InputError
from maskproof.reference.ops import Op
from maskproof.verify.limits import BILLION, LimitHit
from maskproof.verify.methods import Question, flat
from maskproof.verify.witness import Witness

if TYPE_CHECKING:
    from maskproof.verify.methods.composed import Holds

METHODS = ("flat", "composition", "regions", "first-order")
"""`composition` and `regions` are one engine: the first takes the source's calls as hints."""

SMALL = 300  # wires. Up to here a witness is the flat search's, which has the fewest probes.
LARGE = 5000  # wires. Past this the flat search, as a fallback, gets a budget by default.
FLAT_STEPS = 20 * BILLION
FIRST_ORDER_STEPS = 300 * BILLION  # for the flat search, which judges each wire once at this order
_QUICK = 1 << 21  # sets of probes that the flat search gets through at once

_Stage = tuple[str, Callable[[], "Holds | Witness | None"]]


class Router:
    """Tries the methods that suit a question, until one gives a verdict."""

    def __init__(self, only: str | None = None) -> None:
        if only is not None and only not in METHODS:
            raise InputError(f"no method {only!r}; choose from {', '.join(METHODS)}")
        self._only = only
        self.method = only or "flat"  # the one that gave the verdict, or the first that gave up

    def decide(self, question: Question) -> "Holds | Witness | None":
        """A confirmed witness, a derivation, or None if a search has cleared every probe.

        Raises `LimitHit` for none of these.
        """
        if self._only:
            return _run(self._only, question)
        reasons: dict[str, str] = {}
        for method, stage in _stages(question):
            self.method = next(iter(reasons), method)
            try:
                answer = stage()
            except LimitHit as limit:
                reasons[method] = str(limit)
                if question.limits.is_late() or question.limits.left < 0:
                    break
                continue
            self.method = method
            return answer
        first, *others = reasons.items()
        raise LimitHit("; ".join([first[1], *(f"{name} search: {why}" for name, why in others)]))


def _run(method: str, question: Question) -> "Holds | Witness | None":
    if method == "flat":
        return flat.decide(*question)
    if method == "first-order":
        from maskproof.verify.methods.sweep import route

        return route.decide(*question)
    from maskproof.verify.methods.composed import Attempt

    if method == "regions":
        question = question._replace(circuit=replace(question.circuit, boundaries=[]))
    return Attempt(question).decide()


def _stages(question: Question) -> Iterator[_Stage]:
    """The methods to try, best first. Each is prepared only once those before it have given up."""
    circuit, property, order, _, _, limits = question
    wires = len(circuit.wires)
    search: _Stage = "flat", partial(_run, "flat", question)
    sweeps: list[_Stage] = []
    if (property, order) == ("probing", 1):
        sweeps.append(("first-order", partial(_run, "first-order", question)))
    if order >= circuit.shares or (
        wires <= SMALL and math.comb(wires, min(order, wires // 2)) <= _QUICK
    ):
        yield from [search, *sweeps] if wires <= SMALL else [*sweeps, search]
        return

    from maskproof.verify.methods.composed import Attempt

    attempt = Attempt(question, alone=False)
    name = "composition" if circuit.boundaries else "regions"
    if not sweeps or attempt.keeps_shares_apart():
        yield name, attempt.prove
    attack: _Stage = name, attempt.decide
    if wires <= SMALL or (wires <= LARGE and attempt.is_one_gadget()):
        yield from [*sweeps, search, attack]
        return
    # The sweep works on single bits, which makes it slow on look-ups.
    has_tables = any(gate.op is Op.LOOKUP for gate in circuit.gates)
    yield from [attack, *sweeps] if has_tables else [*sweeps, attack]
    if wires > LARGE:
        brief = limits.by_default(FIRST_ORDER_STEPS if order == 1 else FLAT_STEPS)
        search = "flat", partial(_run, "flat", question._replace(limits=brief))
    yield search

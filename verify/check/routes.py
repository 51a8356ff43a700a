"""Chooses how a question is decided. Each method has the shape of `job.decide`."""

import importlib
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError
from maskproof.reference.ops import Op
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.witness import Witness

_MODULES = {
    "flat": "flat",
    "composition": "composition",
    "regions": "regions",
    "first-order": "sweep.route",
}
METHODS = tuple(_MODULES)

SMALL = 300  # wires. Up to here a witness is the flat search's, which has the fewest probes.
LARGE = 5000  # wires. Past this the flat search, as a fallback, gets a timeout if none is given.
FLAT_SECONDS = 20.0
FIRST_ORDER_SECONDS = 300.0  # for the flat search, which takes one step a wire at this order
_SEARCHED = 7  # past this order, an attack on the whole may come sooner than its parts' proofs
_GLANCE_SECONDS = 2.0
_QUICK = 1 << 21  # sets of probes that the flat search gets through at once

_Stage = tuple[str, Callable[[], Witness | None]]


class Router:
    """Tries the methods that suit a question, until one gives a verdict."""

    def __init__(self, only: str | None = None) -> None:
        if only is not None and only not in METHODS:
            raise InputError(f"no method {only!r}; choose from {', '.join(METHODS)}")
        self._only = only
        self.method = only or "flat"  # the one that gave the verdict, or the first that gave up

    def decide(
        self, circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
    ) -> Witness | None:
        """A confirmed witness, or None if the property holds. Raises `LimitHit` for neither."""
        question = circuit, property, order, model, probe
        if self._only:
            return _run(self._only, *question, limits)
        reasons: dict[str, str] = {}
        for method, stage in _stages(*question, limits):
            self.method = next(iter(reasons), method)
            try:
                witness = stage()
            except LimitHit as limit:
                reasons.setdefault(method, str(limit))
                if limits.is_late():
                    break
                continue
            self.method = method
            return witness
        first, *others = reasons.items()
        raise LimitHit("; ".join([first[1], *(f"{name} search: {why}" for name, why in others)]))


def _run(
    method: str, circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
) -> Witness | None:
    module = importlib.import_module(f"maskproof.verify.methods.{_MODULES[method]}")
    witness: Witness | None = module.decide(circuit, property, order, model, probe, limits)
    return witness


def _stages(
    circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
) -> Iterator[_Stage]:
    """The methods to try, best first. Each is prepared only once those before it have given up."""
    question = circuit, property, order, model, probe
    wires = len(circuit.wires)
    quick = wires <= SMALL and math.comb(wires, min(order, wires // 2)) <= _QUICK
    attempt = None
    if circuit.boundaries and not quick and order < circuit.shares:
        from maskproof.verify.methods.composition import Attempt

        attempt = Attempt(*question, limits)
        if wires <= LARGE and attempt.is_one_gadget():
            attempt = None
    if attempt and wires <= LARGE and order > _SEARCHED:
        with suppress(LimitHit):
            brief = replace(limits.part(_GLANCE_SECONDS), engine=None, progress=None)
            found = _run("flat", *question, brief)
            yield "flat", lambda: found
    sweep = "first-order", partial(_run, "first-order", *question, limits)
    sweeps = (property, order) == ("probing", 1)
    # The sweep works on single bits, which makes it slow on the look-ups of vector code.
    has_tables = circuit.run is not None and any(gate.op == Op.LOOKUP for gate in circuit.gates)
    if sweeps and not quick and not has_tables:
        yield sweep
    if attempt:
        yield "composition", attempt.prove if wires <= SMALL else attempt.decide
    is_fallback = attempt is not None or sweeps
    if circuit.run and not quick and order < circuit.shares:
        from maskproof.verify.methods.composition.lone import lone_gadget

        if order > 3 and (lone := lone_gadget(*question, limits)):
            yield "composition", lone.prove
        is_fallback = True
        yield "regions", partial(_run, "regions", *question, limits)
    if sweeps and not quick and has_tables:
        yield sweep
    if is_fallback and wires > LARGE and limits.timeout is None and limits.engine is None:
        limits = limits.part(FIRST_ORDER_SECONDS if order == 1 else FLAT_SECONDS)
    yield "flat", partial(_run, "flat", *question, limits)
    if sweeps and quick:
        yield sweep
    if attempt and wires <= SMALL:
        yield "composition", attempt.decide

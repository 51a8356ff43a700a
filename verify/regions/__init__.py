"""Composition of machine code, whose gadgets are found in its data flow.

docs/machine-composition.md gives the argument.
"""

from functools import cache

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.leakage import observe
from maskproof.verify import job
from maskproof.verify.job import LimitHit, Limits
from maskproof.verify.regions.indices import assign
from maskproof.verify.regions.piece import Shape, circuit_of
from maskproof.verify.regions.rules import Stuck, by_pini, by_typing
from maskproof.verify.witness import Witness


def decide(
    circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
) -> Witness | None:
    """As `job.decide`. Code that holds against word probes holds against narrower ones."""
    if order >= circuit.shares:
        raise LimitHit("composition needs an order below the number of shares")

    @cache
    def has(shape: Shape, property: str, order: int) -> bool:
        try:
            return job.decide(circuit_of(shape), property, order, "value", "word", limits) is None
        except LimitHit:
            limits.tick()
            return False

    indices = assign(circuit)
    probes = list(observe(circuit, model, "word"))
    try:
        if property != "sni":
            try:
                by_pini(circuit, indices, probes, order, has)
                return None
            except Stuck:
                if property == "pini":
                    raise
        by_typing(circuit, indices, probes, order, has, property == "sni")
    except Stuck as stuck:
        raise LimitHit(f"{stuck.probes[0].position}: {stuck}") from None
    return None

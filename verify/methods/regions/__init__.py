"""Composition of machine code, whose gadgets are found in its data flow.

docs/machine-composition.md gives the argument.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.leakage import observe
from maskproof.extraction.text import collector_paused
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.methods import flat
from maskproof.verify.methods.composition import Attempt
from maskproof.verify.methods.composition.facts import GADGET_SECONDS
from maskproof.verify.methods.composition.local import find_attack
from maskproof.verify.methods.composition.network import Network, Obstacle
from maskproof.verify.methods.regions.attack import attack_bare_shares, attack_one_lane
from maskproof.verify.methods.regions.boundaries import boundaries
from maskproof.verify.methods.regions.indices import assign
from maskproof.verify.methods.regions.pairwise import is_of_pairs
from maskproof.verify.methods.regions.piece import Shape, circuit_of
from maskproof.verify.methods.regions.rules import Stuck, by_pini, by_typing
from maskproof.verify.witness import Witness

__all__ = ["decide"]

# A region with more probes than this number and this part of all is left to the other methods.
_SMALL, _MOST = 200, 0.7


def decide(
    circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
) -> Witness | None:
    """A confirmed witness, or None if the property holds. Raises `LimitHit` for neither."""
    if order >= circuit.shares:
        raise LimitHit("gadgets compose only at orders below their share count")
    if probe == "word" and (
        witness := attack_bare_shares(circuit, (property, order, model), limits)
    ):
        return witness
    try:
        with collector_paused():
            prove(circuit, property, order, model, limits, lanes=probe == "lane")
    except Stuck as stuck:
        reason = f"the gadgets do not compose at {stuck.place(circuit)}: {stuck}"
        if not stuck.probes:
            raise LimitHit(reason) from None
        if probe == "word" and (
            witness := attack_one_lane(circuit, stuck.probes, (property, order, model), limits)
        ):
            return witness
        place = Obstacle(reason, (value for seen in stuck.probes for value, _ in seen.sees))
    else:
        return None
    hinted = replace(circuit, boundaries=boundaries(circuit, assign(circuit)))
    question = property, order, model, probe
    if property == "probing":
        with suppress(LimitHit):
            Attempt(hinted, *question, limits).prove()  # for its tight test
            return None
    network = Network(hinted, limits.tick)
    with suppress(Obstacle):
        network.build("value")
    if witness := find_attack(network, place, lambda _: False, question, limits):
        return witness
    raise LimitHit(f"{reason}; no attack was found there")


def prove(
    circuit: Circuit, property: str, order: int, model: str, limits: Limits, lanes: bool = False
) -> None:
    """Returns if the property holds against word probes, and so against any. Raises `Stuck`.

    With `lanes`, it is against lane probes only.
    """

    @cache
    def decided(shape: Shape, property: str, order: int) -> bool:
        if len(shape.probes) > max(_SMALL, _MOST * len(probes)):
            raise Stuck("nearly all of the code is one gadget", ())
        own = limits if limits.timeout or limits.engine else limits.part(GADGET_SECONDS)
        with suppress(LimitHit):
            if property == "sni" and order > 1 and is_of_pairs(shape, own):
                return True
            return flat.decide(circuit_of(shape), property, order, "value", "word", own) is None
        return False

    def has(shape: Shape, property: str, order: int) -> bool:
        answer = decided(shape, property, order)
        limits.tick()
        return answer

    indices = assign(circuit)
    probes = list(observe(circuit, model, "lane" if lanes else "word"))
    if property != "sni":
        with suppress(Stuck):
            return by_pini(circuit, indices, probes, order, has)
    by_typing(circuit, indices, probes, order, has, "ni" if property == "probing" else property)

"""Decide a large circuit from its gadgets. docs/composition.md has the rules and arguments."""

from contextlib import suppress

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.text import collector_paused
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.methods.composition.demands import check_demands
from maskproof.verify.methods.composition.facts import Library
from maskproof.verify.methods.composition.network import (
    MAX_JOINED_GATES,
    Gadget,
    Kind,
    Network,
    Obstacle,
    kind,
)
from maskproof.verify.methods.composition.tight import NotApplicable, check_tight
from maskproof.verify.witness import Witness

__all__ = ["Attempt", "decide"]

_MAX_REGROUPINGS = 6


def decide(
    circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
) -> Witness | None:
    """A confirmed witness, or None if the property holds. Raises `LimitHit` for neither.

    The gadgets are looked for in `circuit.boundaries`.
    """
    return Attempt(circuit, property, order, model, probe, limits).decide()


class Attempt:
    """One question, with what has been learnt about its gadgets."""

    def __init__(
        self, circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
    ) -> None:
        self._reason = ""  # why the rules failed at first, with the place
        self._circuit, self._limits = circuit, limits
        self._question = property, order, model, probe
        self._library = Library(order, limits)
        self._whole: set[Kind] = set()
        self._opened: set[Kind] = set()
        self._network = Network(circuit, limits.tick)
        self._obstacles: list[Obstacle] = []

    def is_one_gadget(self) -> bool:
        """Whether there is nothing to compose."""
        with suppress(Obstacle), collector_paused():
            self._build()
            return len(self._network.steps) == 1
        return False

    def is_of_pairs(self) -> bool:
        """Whether it is one gadget, of the form that `pairs` decides."""
        network = self._network
        if not (self.is_one_gadget() and network.gadgets):
            return False
        return self._library.facts(network, network.gadgets[0]).is_of_pairs

    def prove(self) -> None:
        """Like `decide`, but with the rules alone."""
        if not self._rules_apply():
            raise LimitHit(self._reason)

    def decide(self) -> Witness | None:
        """The rules; then a search for an attack where they fail; then other boundaries."""
        if self._rules_apply():
            return None
        try:
            witness = self._refute()
            if witness or self._regroup():
                return witness
        except LimitHit as limit:
            raise LimitHit(f"{self._reason}; {limit}") from None
        raise LimitHit(f"{self._reason}; no attack was found there")

    def _rules_apply(self) -> bool:
        property, order, _, probe = self._question
        self._obstacles = []
        try:
            if order >= self._circuit.shares:
                raise Obstacle(f"{order} probes can see all {self._circuit.shares} shares")
            with collector_paused():
                self._build()
                try:
                    typed = "ni" if property == "probing" else property
                    check_demands(self._network, self._library, typed)
                except Obstacle as obstacle:
                    if property != "probing":
                        raise
                    self._obstacles.append(obstacle)
                    check_tight(self._network, self._library, probe, self._limits)
        except Obstacle as obstacle:
            if not isinstance(obstacle, NotApplicable):
                self._obstacles.insert(0, obstacle)
            self._reason = self._reason or f"the gadgets do not compose: {self._obstacles[0]}"
            return False
        return True

    def _refute(self) -> Witness | None:
        """An attack near where the rules failed, confirmed on the whole circuit."""
        from maskproof.verify.methods.composition.local import find_attack

        network = self._network

        def is_barrier(gadget: Gadget) -> bool:
            return self._library.facts(network, gadget).has("sni")

        for obstacle in self._obstacles:
            if witness := find_attack(network, obstacle, is_barrier, self._question, self._limits):
                return witness
        return None

    def _regroup(self) -> bool:
        """Whether the rules apply once the gadgets where they failed are split or joined."""
        for _ in range(_MAX_REGROUPINGS):
            gadget = next((found.gadget for found in self._obstacles if found.gadget), None)
            if gadget is None:
                break
            own = kind(gadget.boundary)
            callers = [
                kind(caller)
                for caller in reversed(gadget.within)
                if len(caller.gates) <= MAX_JOINED_GATES and kind(caller) not in self._opened
            ]
            if gadget.boundary.inner and own not in self._opened | self._whole:
                self._opened.add(own)
            elif callers:
                self._whole.add(callers[0])
            else:
                break
            self._network = Network(self._circuit, self._limits.tick, self._whole, self._opened)
            if self._rules_apply():
                return True
        return False

    def _build(self) -> None:
        self._network.build(self._question[2])

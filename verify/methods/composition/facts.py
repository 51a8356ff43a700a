"""What holds of each gadget of a network. Each distinct shape is decided once."""

from functools import lru_cache

from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.methods import flat
from maskproof.verify.methods.composition.network import Gadget, Network
from maskproof.verify.methods.composition.pairs import Pairs, is_correct, pairs_of
from maskproof.verify.methods.composition.shape import Shape, shape_of

GADGET_SECONDS = 60.0  # for one property of one gadget, where no timeout is given
_SPARE_SECONDS = 2.0  # for SNI of a gadget that is known to be PINI
_MAX_SEARCHED_GATES = 5000
_SEARCHED_ORDERS = 2  # up to here the engine's search is as quick as the argument by pairs


@lru_cache(maxsize=256)
def _verdicts(shape: Shape) -> dict[tuple[str, int], bool]:
    """By property and order. They outlive one check, so that its sibling properties share them."""
    return {}


class Facts:
    """The properties of one shape against word probes. What is not decided counts as false."""

    def __init__(self, shape: Shape, order: int, limits: Limits) -> None:
        self.shape, self.order, self._limits = shape, order, limits
        self.undecided: dict[str, str] = {}  # the reason, by property
        self._known: dict[str, bool] = {}
        self._pairs: Pairs | None = pairs_of(shape)

    @property
    def is_of_pairs(self) -> bool:
        return self._pairs is not None

    def has(self, property: str) -> bool:
        """One of "ni", "sni" and "pini"; or "pairwise" or "correct", as in `pairs`."""
        if property not in self._known:
            self._known[property] = self._decide(property)
        return self._known[property]

    def _decide(self, property: str) -> bool:
        shape, pairs = self.shape, self._pairs
        if property == "correct":
            return is_correct(shape)
        if not shape.inputs:
            return property != "pairwise"
        if property == "pairwise":
            return bool(
                pairs
                and pairs.masked
                and self._search(shape, "ni", 1)
                and self._search(pairs.terms._replace(probes=()), "pini", 1)
            )
        if property == "ni" and (self._known.get("sni") or self._known.get("pini")):
            return True
        if self.order > _SEARCHED_ORDERS and pairs:
            if property != "pini" and self.has("pairwise"):
                return True
            if self._search(pairs.terms, "pini", 1):
                return property != "sni" or self._search(shape, "sni", self.order, _SPARE_SECONDS)
        if property == "pini" and shape.inputs == 1 == len(shape.outputs) and self.has("sni"):
            return True  # sni_compose_pini, for one call
        return self._search(shape, property, self.order)

    def _search(self, shape: Shape, property: str, order: int, seconds: float = 0) -> bool:
        if len(shape.gates) > _MAX_SEARCHED_GATES and not self._pairs:
            self.undecided[property] = "it is too large"
            return False
        verdicts = _verdicts(shape)
        if (property, order) not in verdicts:
            limits = self._limits
            if seconds or (limits.timeout is None and limits.engine is None):
                limits = limits.part(seconds or GADGET_SECONDS)
            try:
                witness = flat.decide(shape.circuit(), property, order, "value", "word", limits)
            except LimitHit as limit:
                self._limits.tick()
                self.undecided[property] = str(limit) if limits.is_late() else "it is too large"
                return False
            verdicts[property, order] = witness is None
        return verdicts[property, order]


class Library:
    """Finds the facts of gadgets."""

    def __init__(self, order: int, limits: Limits) -> None:
        self._order, self._limits = order, limits
        self._by_shape: dict[Shape, Facts] = {}
        self._by_gadget: dict[Gadget, Facts] = {}

    def facts(self, network: Network, gadget: Gadget) -> Facts:
        if gadget not in self._by_gadget:
            self._limits.tick()
            shape = shape_of(network, gadget)
            facts = self._by_shape.get(shape)
            if facts is None:
                facts = self._by_shape[shape] = Facts(shape, self._order, self._limits)
            self._by_gadget[gadget] = facts
        return self._by_gadget[gadget]

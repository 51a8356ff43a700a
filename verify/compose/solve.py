"""Find the cheapest placement that a rule accepts, as a weighted MaxSAT problem."""

import math
import random
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from maskproof.verify.compose import tight
from maskproof.verify.compose.encoding import Encoding
from maskproof.verify.compose.maxsat import Clause, Hard, MaxSat
from maskproof.verify.compose.placement import Placement, ill_typed
from maskproof.verify.compose.program import Program, Use
from maskproof.verify.limits import ROUND, LimitHit, Limits

MAX_CLAUSES = 1_000_000

_ATTEMPT, _ROUND = 10_000, 1_000  # the conflicts allowed for a whole problem, and for a window
_WINDOW, _ROUNDS = 40, 40


@dataclass
class Problem:
    """The search under one rule, in stages. Each takes the price to beat, and may raise `LimitHit`.

    A placement's price is that of its refreshes, and of the products that it makes SNI.
    """

    program: Program
    rule: str  # "typing" or "tight"
    property: str
    refresh_prices: Sequence[int]  # for each value
    sni_prices: Mapping[int, int]  # for the products that may be NI, how much more SNI costs
    limits: Limits
    best: Placement | None = None  # which the rule accepts
    settled: bool = False  # no placement beats both `best` and the price given

    def _fault(self, placement: Placement) -> Use | None:
        self.limits.spend(ROUND * len(self.program.steps))
        if self.rule == "typing":
            return next(ill_typed(placement, self.property), None)
        return next((attack.target for attack in tight.attacks(placement, self.limits)), None)

    def greedy(self, bound: int) -> None:
        """Refresh each use that fails, then take back what is not needed."""
        placement = Placement(self.program)
        while use := self._fault(placement):
            placement = placement.refreshing(use)
        self.best = placement
        for refresh in placement.refreshes:
            if not self._fault(fewer := self.best.without(refresh)):
                self.best = fewer
        for product in self.sni_prices:
            if not self._fault(cheaper := replace(self.best, cheap=self.best.cheap | {product})):
                self.best = cheaper

    def attempt(self, bound: int) -> None:
        """Solve the whole problem, if it is easy."""
        with suppress(Hard):
            self._solve(range(len(self.program.steps)), bound, _ATTEMPT)
            self.settled = True

    def polish(self, bound: int) -> None:
        """Solve it exactly on one window of neighbouring values after another."""
        steps, generator = self.program.steps, random.Random(0)
        for _ in range(_ROUNDS if self.best and len(steps) > _WINDOW else 0):
            window: set[int] = set()
            edge = [int(generator.random() * len(steps))]
            while edge and len(window) < _WINDOW:
                value = edge.pop(int(generator.random() * len(edge)))
                if value not in window and value < len(steps):
                    window.add(value)
                    edge += [*steps[value].operands, *(use[0] for use in self.program.uses[value])]
            assert self.best
            price = sum(self.refresh_prices[x] for x, _ in self.best.refreshes if x in window)
            price += sum(self.sni_prices.get(x, 0) for x in window - self.best.cheap)
            with suppress(Hard):  # an equal price is taken too, to move along a plateau
                self._solve(window, price + 1, _ROUND)

    def finish(self, bound: int) -> None:
        """Solve the whole problem, however hard."""
        self._solve(range(len(self.program.steps)), bound, math.inf)
        self.settled = True

    @cached_property
    def _encoding(self) -> Encoding:
        return Encoding(self.program)

    @cached_property
    def _clauses(self) -> list[Clause]:
        encoding, clauses = self._encoding, []
        typing = encoding.typing(self.property, self.sni_prices) if self.rule == "typing" else ()
        for clause in chain(encoding.classes(), typing):
            self.limits.spend(ROUND // 10)
            clauses.append(clause)
            if len(clauses) > MAX_CLAUSES:
                return []
        return clauses

    def _solver(self, window: Collection[int]) -> MaxSat:
        if not self._clauses:
            raise LimitHit(f"the problem has more than {MAX_CLAUSES:,} clauses")
        self.limits.spend(len(self._clauses) * ROUND // 5)
        encoding, clauses = self._encoding, list(self._clauses)
        prices: dict[int, int] = {}
        for value, uses in enumerate(self.program.uses):
            if value not in window:
                assert self.best
                clauses += encoding.pinned(self.best, value)
                continue
            prices |= {-encoding.first(use): self.refresh_prices[value] for use in uses}
            if not (price := self.sni_prices.get(value)):
                continue
            if price < self.refresh_prices[value]:
                prices[-encoding.sni(value)] = price
            else:  # an NI product and a refresh do all that an SNI product does
                clauses.append([-encoding.sni(value)])
        solver = MaxSat(len(encoding.variables), prices, self.limits)
        solver.add(clauses)
        return solver

    def _solve(self, window: Collection[int], bound: int, conflicts: float) -> None:
        """Make `best` the cheapest that differs from it only in the window, if that beats bound."""
        solver = self._solver(window)
        while (model := solver.cheapest(bound, conflicts)) is not None:
            placement = self._encoding.decode(model, self.sni_prices)
            # The tight test has no short formula, so each attack found becomes a clause.
            attacks = tight.attacks(placement, self.limits) if self.rule == "tight" else ()
            causes = [tight.cause(placement, attack, self.limits) for attack in attacks]
            if not causes:
                self.best = placement
                return
            clauses = [self._encoding.against(*cause) for cause in causes]
            self._clauses.extend(clauses)
            solver.add(clauses)

"""Find the cheapest placement that a rule accepts, as a weighted MaxSAT problem for RC2."""

import math
import random
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from pysat.examples.rc2 import RC2
from pysat.formula import WCNF

from maskproof.verify.compose import tight
from maskproof.verify.compose.encoding import Clause, Encoding
from maskproof.verify.compose.placement import Placement, ill_typed
from maskproof.verify.compose.program import Program, Use
from maskproof.verify.limits import ROUND, LimitHit, Limits

MAX_CLAUSES = 1_000_000

_ATTEMPT, _ROUND = 10_000, 1_000  # the conflicts allowed for a whole problem, and for a window
_WINDOW, _ROUNDS = 40, 40
_SLICE = 1_000_000  # propagations between looks at the limits
_STEPS_PER_PROPAGATION = 100


class _NoneCheaper(Exception):
    """Every solution costs at least the bound."""


class _Hard(Exception):
    """The conflicts allowed are spent."""


class _Solver(RC2):  # type: ignore[misc]
    """Stops once its lower bound shows that nothing costs less than `bound`."""

    def __init__(self, formula: WCNF, bound: int, conflicts: float, limits: Limits) -> None:
        super().__init__(formula, solver="g4", minz=True)
        self.bound, self.conflicts, self.limits = bound, conflicts, limits

    def _call_oracle(self, assumptions: list[int], expect_interrupt: bool = True) -> bool | None:
        """RC2's one way to the SAT solver. It runs in slices, and counts the work of each."""
        while True:
            before = self.oracle.accum_stats()["propagations"]
            self.oracle.prop_budget(_SLICE)
            found: bool | None = super()._call_oracle(assumptions, expect_interrupt=True)
            propagations = self.oracle.accum_stats()["propagations"] - before
            self.limits.spend(ROUND + _STEPS_PER_PROPAGATION * propagations)
            if found is not None or propagations < _SLICE:
                return found

    def process_core(self) -> None:
        super().process_core()
        if self.cost >= self.bound:
            raise _NoneCheaper
        if self.oracle.accum_stats()["conflicts"] > self.conflicts:
            raise _Hard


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
        with suppress(_Hard):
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
            with suppress(_Hard):  # an equal price is taken too, to move along a plateau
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

    def _formula(self, window: Collection[int]) -> WCNF:
        if not self._clauses:
            raise LimitHit(f"the problem has more than {MAX_CLAUSES:,} clauses")
        self.limits.spend(len(self._clauses) * ROUND // 5)
        encoding, formula = self._encoding, WCNF()
        formula.hard = list(self._clauses)
        for value, uses in enumerate(self.program.uses):
            if value not in window:
                assert self.best
                formula.extend(encoding.pinned(self.best, value))
                continue
            for use in uses:
                formula.append([-encoding.first(use)], weight=self.refresh_prices[value])
            if price := self.sni_prices.get(value):
                # An NI product and a refresh do all that an SNI product does, at times for less.
                weight = price if price < self.refresh_prices[value] else None
                formula.append([-encoding.sni(value)], weight=weight)
        formula.nv = encoding.pool.top
        return formula

    def _solve(self, window: Collection[int], bound: int, conflicts: float) -> None:
        """Make `best` the cheapest that differs from it only in the window, if that beats bound."""
        solver = _Solver(self._formula(window), bound, conflicts, self.limits)
        with solver, suppress(_NoneCheaper):
            while True:
                placement = self._encoding.decode(set(solver.compute()), self.sni_prices)
                # The tight test has no short formula, so each attack found becomes a clause.
                attacks = tight.attacks(placement, self.limits) if self.rule == "tight" else ()
                causes = [tight.cause(placement, attack, self.limits) for attack in attacks]
                if not causes:
                    self.best = placement
                    return
                for cause in causes:
                    self._clauses.append(self._encoding.against(*cause))
                    solver.add_clause(self._clauses[-1])

"""Weighted MaxSAT by cores: OLL, as Morgado, Dodaro and Marques-Silva give it (CP 2014).

Each literal with a weight is assumed. A core is a set of them that cannot all hold, so its least
weight must be paid. That much is taken from each, and charged for every further one that fails.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count, pairwise, product

from maskproof.verify._engine import Sat
from maskproof.verify.limits import ROUND, Limits

Clause = list[int]

_SLICE = 1_000  # conflicts between looks at the limits, and all that shrinking a core may try
# Steps for each variable. Fitted to the time of 6,460 calls for the bitsliced AES S-box.
_STEPS_PER_CALL, _STEPS_PER_CONFLICT = 50, 10


class Hard(Exception):
    """The conflicts allowed are spent."""


class MaxSat:
    """Clauses on the variables 1 to `top`, and for some literals the price of their being false."""

    def __init__(self, top: int, prices: Mapping[int, int], limits: Limits) -> None:
        self._sat, self._limits = Sat(), limits
        self._top, self._fresh = top, count(top + 1)
        self._weights = +Counter(prices)
        # New weights wait until no core is left, which keeps the cores apart and small.
        self._later: Counter[int] = Counter()
        self._weaker: dict[int, int] = {}  # from "at most k of a core fail" to "at most k + 1"
        self._cost = 0

    def add(self, clauses: Iterable[Clause]) -> None:
        self._sat.add(list(clauses))

    def cheapest(self, bound: int, conflicts: float) -> set[int] | None:
        """The true variables of an optimal model, or None if no model costs less than `bound`.

        Raises `Hard` once the solver has had so many conflicts in all.
        """
        while self._cost < bound:
            found = self._solve(list(self._weights))
            if found and self._later:
                self._weights, self._later = self._weights + self._later, Counter()
            elif found:
                return {variable for variable in self._sat.model() if variable <= self._top}
            elif found is False:
                if not (core := self._shrunk(self._sat.core())):
                    break
                self._relax(core)
            if self._cost < bound and self._sat.conflicts > conflicts:
                raise Hard
        return None

    def _solve(self, assumptions: list[int]) -> bool | None:
        before = self._sat.conflicts
        found = self._sat.solve(assumptions, _SLICE)
        steps = _STEPS_PER_CALL + _STEPS_PER_CONFLICT * (self._sat.conflicts - before)
        self._limits.spend(ROUND + self._top * steps)
        return found

    def _shrunk(self, core: list[int]) -> list[int]:
        """The core without the literals that it does not need, the lightest going first."""
        core = sorted(core, key=lambda literal: (self._weights[literal], abs(literal)))
        for literal in list(core) if len(core) > 1 else ():
            fewer = [other for other in core if other != literal]
            found = self._solve(fewer)
            if found is None:
                break
            if not found:
                core = fewer
        return core

    def _relax(self, core: list[int]) -> None:
        least = min(self._weights[literal] for literal in core)
        self._cost += least
        self.add([[-literal for literal in core]])
        at_most = [-more for more in self._counter([-literal for literal in core])[1:]]
        self._weaker.update(pairwise(at_most))
        weaker = [self._weaker[literal] for literal in core if literal in self._weaker]
        self._weights -= Counter(dict.fromkeys(core, least))
        self._later.update(dict.fromkeys(weaker + at_most[:1], least))

    def _counter(self, literals: list[int]) -> list[int]:
        """A totalizer: entry k is true if more than k of the literals are."""
        if len(literals) == 1:
            return literals
        half = len(literals) // 2
        left, right = self._counter(literals[:half]), self._counter(literals[half:])
        sums = [next(self._fresh) for _ in literals]
        self.add([-x, sums[k]] for part in (left, right) for k, x in enumerate(part))
        pairs = product(enumerate(left), enumerate(right))
        self.add([-x, -y, sums[i + j + 1]] for (i, x), (j, y) in pairs)
        return sums

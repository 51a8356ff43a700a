"""What a check may spend. `Limits` is one method's part of the whole check's `Budget`."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from maskproof.verify.limits.budget import MB, Budget, LimitHit, out_of_memory, out_of_time, room

__all__ = ["BILLION", "ROUND", "LimitHit", "Limits", "Progress", "Spend"]

Progress = Callable[[int, int, int], None]
"""Gets the size of the probe sets being searched, the branches done, and their total."""

TABLE_MEMORY = 4096
"""The megabytes of tables at which one method makes way for the next, if no limit is given."""

BILLION = 10**9
"""Work is counted in steps, each about one operation on a word. A billion take about a second.

The flat search on gadgets and ciphers took from 0.4 to 1.1 s for them, on one core of an AMD EPYC.
"""

ROUND = 5_000
"""The steps of one round of a loop in Python, such as reading a probe or evaluating a gate."""

Spend = Callable[[int], None]
"""Counts so many steps, and raises `LimitHit` to end the work."""

_ENDLESS = 1 << 63  # steps, which take centuries


@dataclass
class _Meter:
    steps: int = 0


@dataclass
class Limits:
    """What one method may spend. When it gives up, another may still decide the question.

    Nothing relies on a method to keep to these: the check's `Budget` ends it in any case.
    """

    timeout: float | None
    memory: int  # in megabytes, as estimated for observations and the engine's tables
    threads: int
    progress: Progress | None
    started: float
    engine: Callable[..., Any] | None = None  # stands in for `_engine.check`: see ledger.py
    meter: _Meter = field(default_factory=_Meter)  # shared by all parts of one check
    until: int = _ENDLESS  # the reading of the meter past which this part gives up

    @staticmethod
    def within(budget: Budget, threads: int = 1, progress: Progress | None = None) -> "Limits":
        memory = budget.memory or TABLE_MEMORY
        return Limits(budget.timeout, memory, threads, progress, budget.started)

    def is_late(self) -> bool:
        return self.timeout is not None and time.perf_counter() - self.started > self.timeout

    def tick(self, *progress: int) -> None:
        """Look at the user's timeout. It counts no work, so it may be called at any rate."""
        if self.is_late():
            raise out_of_time(self.timeout or 0)
        if self.progress and progress:
            self.progress(*progress)

    def spend(self, steps: int = ROUND) -> None:
        """Count work, and `tick`. The calls must depend on the question alone."""
        self.meter.steps += steps
        self.tick()
        if self.left < 0:
            raise LimitHit("the default budget of work ran out (give a --timeout to go on)")

    @property
    def left(self) -> int:
        """The steps that may still be spent. They are negative once the budget has run out."""
        return self.until - self.meter.steps

    def at_most(self, steps: int) -> "Limits":
        """The limits of a side search, which gives up after so many steps, and saves nothing."""
        return replace(self, until=self.meter.steps + min(steps, self.left), engine=None)

    def by_default(self, steps: int) -> "Limits":
        """`at_most`, unless a timeout, a checkpoint or a cluster asks for a long search."""
        return self.at_most(steps) if self.timeout is None and self.engine is None else self

    def for_tables(self, held: int) -> int:
        """The bytes that the engine may take, beside observations that take `held`."""
        return min(self.memory * MB - held, room()[0])

    def out_of_memory(self) -> LimitHit:
        left, reason = room()
        return LimitHit(reason) if left < self.memory * MB else out_of_memory(self.memory)

"""Runs work on decision diagrams within the limits.

One operation on a diagram can take seconds and hundreds of megabytes, and cannot be interrupted.
OxiDD collects garbage in a thread of its own once a table is 95% full, so that whether an operation
then finds room is a race. Work here ends before that, and so at the same place on every run.
"""

from collections.abc import Callable
from typing import TypeVar

from oxidd.bdd import BDDManager
from oxidd.util import DDMemoryError

from maskproof.verify.limits import ROUND, Spend
from maskproof.verify.limits.budget import LimitHit, room
from maskproof.verify.limits.watch import aside

_T = TypeVar("_T")

QUICK = 1 << 14  # nodes, which take a megabyte and a few milliseconds
_BYTES_PER_NODE = 80  # a full diagram of 2^23 nodes peaks at 570 MB while it is counted
_STEPS_PER_NODE = 300  # an identity of 500,000 nodes takes 0.15 s
_FULL = 0.9  # of a table, which leaves a margin for OxiDD's own, approximate, count


def with_nodes(
    work: Callable[[BDDManager, Callable[[], None]], _T], wanted: int, spend: Spend
) -> _T:
    """What `work` returns, given a table of `wanted` nodes and a function to call between steps.

    Raises:
        DDMemoryError: if it needs more than `wanted`.
        LimitHit: if it needs more than fit in memory.
    """

    def within(nodes: int) -> _T:
        # With complemented edges, the identities in a SHA-1 round take 25 times as long.
        manager = BDDManager(nodes, nodes // 4, 1)
        gauge = _Gauge(manager, int(_FULL * nodes), spend)
        try:
            result = work(manager, gauge)
            gauge()
        except DDMemoryError:
            spend(_STEPS_PER_NODE * (nodes - gauge.count))
            raise
        return result

    if wanted <= QUICK:
        return within(wanted)
    left, reason = room()
    nodes = min(wanted, max(left // _BYTES_PER_NODE, QUICK))
    try:
        return aside(lambda: within(nodes))
    except DDMemoryError:
        if nodes == wanted:
            raise
    raise LimitHit(reason)


class _Gauge:
    """Each call spends the work for the new nodes, and collects garbage when that is due."""

    def __init__(self, manager: BDDManager, most: int, spend: Spend) -> None:
        self._manager, self._most, self._spend = manager, most, spend
        self.count, self._collections, self._due = 0, manager.gc_count(), most // 2

    def __call__(self) -> None:
        manager = self._manager
        count = manager.num_inner_nodes()
        # A collection that was not started here means that the table was too full meanwhile.
        if count > self._most or manager.gc_count() != self._collections:
            raise DDMemoryError
        self._spend(ROUND + _STEPS_PER_NODE * (count - self.count))
        if count > self._due:
            count -= manager.gc()
            self._collections, self._due = manager.gc_count(), count + self._most // 4
        self.count = count

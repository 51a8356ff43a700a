"""Runs work on decision diagrams within the limits.

One operation on a diagram can take seconds and hundreds of megabytes, and cannot be interrupted.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from oxidd.util import DDMemoryError

from maskproof.verify.limits.budget import LimitHit, room
from maskproof.verify.limits.watch import aside

_T = TypeVar("_T")

QUICK = 1 << 14  # nodes, which take a megabyte and a few milliseconds
_BYTES_PER_NODE = 80  # a full diagram of 2^23 nodes peaks at 570 MB while it is counted


def with_nodes(work: Callable[[int], _T], wanted: int) -> _T:
    """What `work` returns for the number of nodes that it may have, which is at most `wanted`.

    Raises:
        DDMemoryError: if it needs more than `wanted`.
        LimitHit: if it needs more than fit in memory.
    """
    if wanted <= QUICK:
        return work(wanted)
    left, reason = room()
    nodes = min(wanted, max(left // _BYTES_PER_NODE, QUICK))
    try:
        return aside(partial(work, nodes))
    except DDMemoryError:
        if nodes == wanted:
            raise
    raise LimitHit(reason)

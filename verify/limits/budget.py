"""The time and the memory that a piece of work may take, as measured while it runs."""

import errno
import gc
import math
import os
import resource
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from maskproof.verify import _engine
from maskproof.verify.limits.watch import Stopped, watched

_T = TypeVar("_T")

MB = 1 << 20
MAX_MEMORY = 1 << 30  # megabytes, so that the bytes fit the engine's integers
INTERPRETER = 32 * MB  # about the size of Python with maskproof loaded
DEFAULT_SHARE = 0.8  # of the machine's memory

# A method that notices the timeout by itself says how far it came, so it gets this long to do so.
_GRACE_SECONDS = 0.1
# Freeing one of Python's objects: 70 ns in a traced circuit, and 175 ns in a lifted one.
_SECONDS_TO_FREE = 150e-9
_MANY_OBJECTS = 100_000  # some 10 MB
# Native code aborts if an allocation fails, so work ends this far from the address space's limit.
_SPARE_ADDRESSES = 1 / 16
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


class LimitHit(Exception):
    """There is no verdict. The message names the limit."""


@dataclass(frozen=True)
class Budget:
    """A timeout and a memory limit. Make one with `Budget.of`."""

    timeout: float | None
    memory: int | None  # in megabytes, as given
    ceiling: int  # the resident bytes of the process at which that is reached
    started: float
    objects: int  # how many Python had at the start

    @staticmethod
    def of(timeout: float | None, memory: int | None) -> "Budget":
        """Limits that start now.

        `memory` counts the interpreter, though for no more than half of it. It does not count
        what the calling program holds already. By default it is that of the work that this is part
        of, or else the process may fill `DEFAULT_SHARE` of the machine.
        """
        if memory is None and _running.get():
            memory, ceiling = _running.get()[-1].memory, _running.get()[-1].ceiling
        elif memory is None:
            ceiling = int(DEFAULT_SHARE * _machine_memory())
        else:
            memory = min(memory, MAX_MEMORY)
            _tidy()
            resident, _ = _engine.footprint()
            ceiling = resident + memory * MB - min(resident, INTERPRETER, memory * MB // 2)
        # Work that hands its own timeout on does not start it again.
        same = [outer for outer in _running.get() if outer.timeout == timeout is not None]
        started = same[0].started if same else time.perf_counter()
        return Budget(timeout, memory, ceiling, started, sys.getallocatedblocks())

    @property
    def spent(self) -> float:
        """The seconds so far."""
        return time.perf_counter() - self.started

    def again(self) -> "Budget":
        """The same memory, and the same timeout from the start."""
        _tidy()
        return replace(self, started=time.perf_counter(), objects=sys.getallocatedblocks())

    def after(self, spent: float) -> "Budget":
        """These limits as they stood after so many seconds."""
        return replace(self, started=time.perf_counter() - spent)

    def run(self, work: Callable[[], _T]) -> _T:
        """What `work` returns.

        Raises:
            LimitHit: if it passed a limit or ran out of memory, or raised that itself.
        """
        global _littered
        budgets = (*_running.get(), self)
        _tidy()

        def within() -> _T:
            _running.set(budgets)
            return work()

        def alarm(children: int) -> str | None:
            return self._memory_alarm(children) or self._clock_alarm()

        try:
            return watched(lambda: copy_context().run(within), alarm, wake=self.timeout is not None)
        except (Stopped, LimitHit) as limit:
            reason = str(limit)
        except Exception as error:
            if not _is_failed_allocation(error):
                raise
            reason = _no_more_memory()
        if "memory limit" in reason:
            _littered = True
            _tidy()
        elif self.timeout is not None and sys.getallocatedblocks() - self.objects > _MANY_OBJECTS:
            _littered = True  # there is no time left to tidy now
        raise LimitHit(reason)

    def _memory_alarm(self, children: int) -> str | None:
        left, reason = self._room(children)
        return reason if left < 0 else None

    def _clock_alarm(self) -> str | None:
        """It goes off early by the time that it will take to free what the work has built."""
        if self.timeout is None:
            return None
        freeing = max(sys.getallocatedblocks() - self.objects, 0) * _SECONDS_TO_FREE
        is_late = self.spent + freeing > self.timeout + _GRACE_SECONDS
        return str(out_of_time(self.timeout)) if is_late else None

    def _room(self, children: int = 0) -> tuple[int, str]:
        """The bytes that are left, and what to say when they run out."""
        resident, addresses = _engine.footprint()
        left = self.ceiling - resident - children
        most, _ = resource.getrlimit(resource.RLIMIT_AS)
        if most != resource.RLIM_INFINITY:
            unmapped = int(most * (1 - _SPARE_ADDRESSES)) - addresses
            if unmapped < left:
                return unmapped, _no_more_memory()
        return left, str(out_of_memory(self.memory or self.ceiling // MB))


_running: ContextVar[tuple[Budget, ...]] = ContextVar("budgets", default=())
_littered = False  # work that hit a limit has left garbage, which must not count against the next


def _tidy() -> None:
    global _littered
    if _littered:
        _littered = False
        gc.collect()
        _engine.trim()


def out_of_time(timeout: float) -> LimitHit:
    return LimitHit(f"the timeout of {timeout:g} s was reached")


def out_of_memory(megabytes: int) -> LimitHit:
    return LimitHit(f"the memory limit of {megabytes} MB was reached")


def room() -> tuple[int, str]:
    """The bytes that the running work may still take, and the reason to give if it needs more.

    It is for native code, which can take much at once and is slow to interrupt.
    """
    rooms = [budget._room() for budget in _running.get() or [Budget.of(None, None)]]
    left, reason = min(rooms)
    return max(left, 0), reason


def seconds_left() -> float:
    """How long it is until the running work's timeout, for code that has to wait."""
    ends = [each.timeout - each.spent for each in _running.get() if each.timeout is not None]
    return max(min(ends, default=math.inf), 0)


def _no_more_memory() -> str:
    most, _ = resource.getrlimit(resource.RLIMIT_AS)
    if most == resource.RLIM_INFINITY:
        return "the system's memory limit was reached: an allocation failed"
    return f"the memory limit of {most // MB} MB on the address space (ulimit -v) was reached"


def _is_failed_allocation(error: BaseException | None) -> bool:
    """Readers report a failure in the user's code as an `InputError` that it caused."""
    while error is not None:
        if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
            return True
        error = error.__cause__
    return False


@cache
def _machine_memory() -> int:
    """The bytes that the machine has, or this container if it has fewer."""
    sizes = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for file in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # there is no such file, or it says "max"
            sizes.append(int(Path(file).read_text()))
    return min(sizes)

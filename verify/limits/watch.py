"""Interrupts work from outside, so that no loop has to look at the clock or at its memory.

One thread samples all the work that is being watched, and raises `Interrupted` in the thread of any
that must end. That alone proves nothing, since code can catch it. What makes it safe is that
`watched` throws away whatever interrupted work goes on to return or raise.
"""

import gc
import os
import signal
import site
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import TYPE_CHECKING, TypeVar

from maskproof import extraction, reference, verify
from maskproof.verify import _engine

if TYPE_CHECKING:
    import psutil

_T = TypeVar("_T")

Alarm = Callable[[int], str | None]
"""Gets the resident bytes of the programs that the work waits for. Says why it must end, if so."""

SAMPLE_SECONDS = 0.005  # as long as a busy thread keeps the interpreter lock
_REPEAT_SECONDS = 0.05  # until work that has caught the interruption gets another
_PATIENCE = 2  # interruptions, after which the work is taken to catch them all
_QUICK_PROGRAM_SECONDS = 0.05  # a program that ends sooner is not worth importing psutil for
_WAKE = signal.SIGURG  # ignored by default, so one that comes late does no harm

_LIBRARIES = (
    "<",  # frozen modules and generated code
    os.path.dirname(os.__file__) + os.sep,
    *(folder + os.sep for folder in (*extraction.__path__, *reference.__path__, *verify.__path__)),
    *(folder + os.sep for folder in (*site.getsitepackages(), site.getusersitepackages())),
)
_UNBROKEN = frozenset({"<module>", "_find_and_load", "__enter__", "__exit__", "__del__"})


class Interrupted(BaseException):
    """Unwinds watched work. It is no `Exception`, so that ordinary handlers let it pass."""

    def __init__(self) -> None:
        # Code that catches everything in a loop would take each new interruption in its `try`
        # block again. So it gets one the moment that it drops this one, which is outside.
        for watch in _watches[:]:
            if watch.thread == threading.get_ident() and watch.running and watch.sent > _PATIENCE:
                # The callback must run no Python code, or it would be the one interrupted.
                another = map(_engine.interrupt, [watch.thread], [Interrupted])
                watch.snare = weakref.ref(self, partial(next, another))


class Stopped(Exception):
    """The work was interrupted, and has no result. The message is the alarm's."""


@dataclass(eq=False)
class _Watch:
    alarm: Alarm
    thread: int
    caller: FrameType | None  # the work's frames are those below this one
    wakes: bool
    running: bool = False
    reason: str | None = None  # set with the first interruption, for good
    sent: int = 0
    due: float = 0.0
    snare: object = None
    idle_since: float | None = None  # when it began to wait for another program


_lock = threading.Lock()
_watches: list[_Watch] = []
_watcher: threading.Thread | None = None


def watched(work: Callable[[], _T], alarm: Alarm, *, wake: bool = False) -> _T:
    """What `work` returns, unless `alarm` goes off first. Calls may be nested, in any thread.

    With `wake`, the main thread is also roused from a system call that blocks it.

    Raises:
        Stopped: if the work was interrupted, whatever it made of that.
    """
    with _wakeable(wake) as wakes:
        watch = _Watch(alarm, threading.get_ident(), sys._getframe(), wakes)
        try:
            try:
                _begin(watch)
                result = work()
            finally:
                # Python takes an interruption only at a call or a loop, so these stores always
                # happen. None is sent after them, and one that is on its way arrives in `_end`.
                watch.running, watch.snare = False, None
                _end(watch)
        except BaseException as error:
            if watch.reason is None or isinstance(error, KeyboardInterrupt):
                raise
        finally:
            watch.caller = None  # or the two would keep each other, and the result, alive
    if watch.reason is not None:
        raise Stopped(watch.reason)
    return result


def aside(work: Callable[[], _T]) -> _T:
    """What `work` returns, for work with long native calls that release the interpreter lock.

    It runs in another thread, which an interruption of this one leaves behind. That thread then
    ends with its current call, so `work` must change nothing that outlives it.
    """
    results: list[_T] = []
    errors: list[BaseException] = []
    done = threading.Event()
    waiting = True

    def run() -> None:
        try:
            results.append(watched(work, lambda _: None if waiting else "nobody waits for it"))
        except BaseException as error:
            errors.append(error)
        done.set()

    try:
        _start(threading.Thread(target=copy_context().run, args=[run], daemon=True))
        while not done.is_set():
            time.sleep(SAMPLE_SECONDS / 5)
    finally:
        waiting = False
    if errors:
        raise errors.pop()
    return results.pop()


@contextmanager
def _wakeable(wanted: bool) -> Iterator[bool]:
    """A signal ends a system call only if it has a handler, which only the main thread can set."""
    in_main = threading.current_thread() is threading.main_thread()
    if not (wanted and in_main and signal.getsignal(_WAKE) == signal.SIG_DFL):
        yield False
        return
    signal.signal(_WAKE, lambda *_: None)
    try:
        yield True
    finally:
        signal.signal(_WAKE, signal.SIG_DFL)


def _start(thread: threading.Thread) -> None:
    try:
        thread.start()
    except RuntimeError as error:
        raise MemoryError("there is no room for another thread") from error


def _begin(watch: _Watch) -> None:
    global _watcher
    with _lock:
        watch.running = True
        _watches.append(watch)
        if _watcher is None or not _watcher.is_alive():
            _start(thread := threading.Thread(target=_patrol, name="maskproof watch", daemon=True))
            _watcher = thread


def _end(watch: _Watch) -> None:
    with _lock:  # a sample that is under way ends first
        _watches[:] = [other for other in _watches if other.running]


def _forget() -> None:
    """The child of a fork has none of the parent's other threads."""
    global _lock, _watcher
    _lock, _watcher = threading.Lock(), None
    _watches.clear()


os.register_at_fork(after_in_child=_forget)


def _patrol() -> None:
    """The watcher's thread. It ends when it finds nothing to watch."""
    global _watcher
    while True:
        time.sleep(SAMPLE_SECONDS)
        with _lock:
            if not any(watch.running for watch in _watches):
                _watches.clear()
                _watcher = None
                return
            with suppress(MemoryError, OSError):  # the next sample may fare better
                for watch in _watches:
                    _sample(watch)


def _sample(watch: _Watch) -> None:
    if not watch.running or time.monotonic() < watch.due:
        return
    programs = _programs(watch)
    reason = watch.reason or watch.alarm(sum(programs.values()))
    if reason is None or not _can_interrupt(watch):
        return
    watch.due = time.monotonic() + _REPEAT_SECONDS
    if not watch.running:  # with no call from here to the next, no other thread can come between
        return
    watch.reason, watch.sent = reason, watch.sent + 1
    _engine.interrupt(watch.thread, Interrupted)
    # Move all objects to the oldest generation. Work that has paused the collector would otherwise
    # have it scan them as soon as it is resumed.
    gc.freeze()
    gc.unfreeze()
    if programs:
        import psutil

        for program in programs:
            with suppress(psutil.Error):
                program.kill()
    if watch.wakes:
        signal.pthread_kill(watch.thread, _WAKE)


def _frames(watch: _Watch) -> list[FrameType]:
    """The work's frames, from the innermost out. There are none once it has ended."""
    frames = []
    frame = sys._current_frames().get(watch.thread)
    while frame is not None and frame is not watch.caller:
        frames.append(frame)
        frame = frame.f_back
    return frames if frame is not None and watch.running else []


def _can_interrupt(watch: _Watch) -> bool:
    """Not while a library is being imported, or is entering or leaving a `with` block.

    Either would be left half done for the rest of the process. The user's own code is never
    spared, since it may loop anywhere.
    """
    for frame in _frames(watch):
        if not frame.f_code.co_filename.startswith(_LIBRARIES):
            break
        if frame.f_code.co_name in _UNBROKEN:
            return False
    return True


def _programs(watch: _Watch) -> "dict[psutil.Process, int]":
    """The program that the work is waiting for, if any, and its descendants, with their bytes."""
    # CPython 3.11 can give garbage for the callers of a frame that is running, so they are looked
    # at only while the work waits.
    top = sys._current_frames().get(watch.thread)
    is_waiting = top is not None and top.f_globals.get("__name__") in ("subprocess", "selectors")
    frames = _frames(watch) if is_waiting else []
    waiting = [frame for frame in frames if frame.f_code.co_qualname == "Popen.communicate"]
    if not waiting:
        watch.idle_since = None
        return {}
    watch.idle_since = watch.idle_since or time.monotonic()
    child = waiting[0].f_locals["self"]
    if time.monotonic() < watch.idle_since + _QUICK_PROGRAM_SECONDS or child.returncode is not None:
        return {}
    import psutil

    with suppress(psutil.Error):
        first = psutil.Process(child.pid)
        return {each: each.memory_info().rss for each in (first, *first.children(recursive=True))}
    return {}

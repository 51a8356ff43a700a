"""Refuse a gadget that draws randomness from anywhere but `rand`.

Such a draw becomes a constant of the circuit, or picks one of several circuits, and the verdict
would be about that one run. Running the gadget again may well give the same circuit, so the draws
themselves are watched: the calls to the system's sources, and the state of each generator.
"""

import _random
import os
import pickle
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType, ModuleType
from typing import Any

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.readers.python.objects import attribute, reachable
from maskproof.extraction.readers.python.symbol import is_gadget_code, position_of

USE_RAND = "for randoms, add a parameter rand and call it"

_SYSTEM = frozenset({"urandom", "getrandom", "RAND_bytes", "generate_time_safe"})
_DEVICES = ("/dev/random", "/dev/urandom")
# These vary from run to run, but libraries call them for their logs. So only a direct call counts.
_CLOCKS = frozenset(
    {
        *(
            f"{name}{unit}"
            for name in ("time", "monotonic", "perf_counter")
            for unit in ("", "_ns")
        ),
        *("process_time", "process_time_ns", "clock_gettime", "now", "utcnow", "getpid"),
    }
)
_URANDOM = os.urandom


def _urandom(size: int, /) -> bytes:
    """Stands in for `os.urandom`, so that a call from C, as by `partial`, is seen too."""
    return _URANDOM(size)


def _state(holder: Any) -> bytes | None:
    """The state of one of Python's or NumPy's generators, or None for any other object."""
    numpy: Any = sys.modules.get("numpy.random")
    if isinstance(holder, _random.Random):
        return pickle.dumps(_random.Random.getstate(holder))
    if not hasattr(numpy, "get_bit_generator"):
        return None
    if isinstance(holder, numpy.Generator):
        return _state(holder.bit_generator)
    if isinstance(holder, numpy.RandomState):
        return pickle.dumps(holder.get_state(legacy=False))
    if isinstance(holder, numpy.BitGenerator):
        return pickle.dumps(holder.state)
    return None


class _Watch:
    """A profile function. A generator that it sees seeded gives the same on every run."""

    def __init__(self, position: Position, loading: bool) -> None:
        self.position, self.loading = position, loading
        self.earlier: Any = sys.getprofile()
        self.draw: tuple[str, Position] | None = None
        self.entered: dict[int, CodeType] = {}  # by id, since hashing code is slow
        self.states: dict[int, tuple[object, str, bytes]] = {}  # of generators by id, with a name
        self.seeded: dict[int, object] = {}
        self.remember(attribute(random.random, "__self__"), "random")
        self.remember_numpy()

    def is_own(self, code: CodeType) -> bool:
        """Whether it is the gadget's code, which may be installed among the libraries."""
        return code.co_filename == self.position.file or is_gadget_code(code.co_filename)

    def remember(self, holder: object, name: str) -> None:
        known = id(holder) in self.states or id(holder) in self.seeded
        if not known and (state := _state(holder)):
            self.states[id(holder)] = holder, name, state

    def remember_numpy(self) -> None:
        if shared := getattr(sys.modules.get("numpy.random"), "get_bit_generator", None):
            self.remember(shared(), "numpy.random")

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        self.event(frame, event, argument)
        if self.earlier:
            self.earlier(frame, event, argument)

    def event(self, frame: FrameType, event: str, argument: Any) -> None:
        if event == "c_call":
            self.builtin(frame, argument)
        elif event == "call":
            if id(frame.f_code) not in self.entered:
                self.enter(frame)
            if frame.f_code is random.Random.seed.__code__:
                self.seed(frame)
        elif event == "return" and frame.f_code.co_name == "<module>":
            self.remember_numpy()

    def builtin(self, frame: FrameType, function: Any) -> None:
        name, owner = function.__name__, function.__self__
        if name in _SYSTEM and isinstance(owner, ModuleType):
            self.note(frame, "the system's generator")
        elif isinstance(owner, _random.Random):
            if name in ("random", "getrandbits") and id(owner) not in self.seeded:
                self.note(frame, "random")
        elif name.startswith("read") and getattr(owner, "name", None) in _DEVICES:
            self.note(frame, owner.name)
        elif name in _CLOCKS and self.is_own(frame.f_code):
            self.note(frame, f"{name}()")

    def seed(self, frame: FrameType) -> None:
        if frame.f_locals["a"] is None:
            self.note(frame, "random")
        else:
            generator = frame.f_locals["self"]
            self.seeded[id(generator)] = generator
            self.states.pop(id(generator), None)

    def enter(self, frame: FrameType) -> None:
        """Find the generators that a function can reach, since NumPy's draws raise no event."""
        code, scope = frame.f_code, frame.f_globals
        self.entered[id(code)] = code
        if self.loading or not self.is_own(code):
            return
        named = [(name, scope[name]) for name in code.co_names if name in scope]
        for path, holder, _ in reachable([*frame.f_locals.items(), *named], code.co_names):
            self.remember(holder, path)

    def note(self, frame: FrameType | None, source: str) -> None:
        """Keep the first draw, unless a library makes it for itself while it is imported."""
        while frame and not self.is_own(frame.f_code):
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                return
            frame = frame.f_back
        place = position_of(frame.f_code.co_filename, frame.f_lineno) if frame else self.position
        self.draw = self.draw or (source, place)

    def refusal(self, remedy: str) -> InputError | None:
        for generator, name, state in self.states.values():
            if _state(generator) != state:
                self.draw = self.draw or (name, self.position)
        if self.draw is None:
            return None
        source, position = self.draw
        cause = f"this code draws from {source}, so a verdict would be about one run only; {remedy}"
        if self.loading:
            cause += (
                ", compute fixed tables with random.Random(SEED), "
                'and put self-tests under if __name__ == "__main__"'
            )
        return InputError(cause, position)


@contextmanager
def refusing_entropy(
    position: Position, *, loading: bool = False, remedy: str = USE_RAND
) -> Iterator[None]:
    """Raise `InputError` after a block that draws randomness. With `loading`, it runs a file."""
    watch = _Watch(position, loading)
    if watch.earlier is not None and not callable(watch.earlier):
        raise InputError("cannot watch a gadget's calls while a profiler runs", position)
    others, urandom = threading.getprofile(), os.urandom
    os.urandom = _urandom
    threading.setprofile(watch.event)
    sys.setprofile(watch)
    try:
        yield
        undisturbed = sys.getprofile() is watch
    finally:
        sys.setprofile(watch.earlier)
        threading.setprofile(others)
        os.urandom = urandom
    if refusal := watch.refusal(remedy):
        raise refusal
    if not undisturbed:
        raise InputError("cannot watch a gadget's calls: a profiler took over", position)

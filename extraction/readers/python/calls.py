"""Follow a running gadget's calls, to learn which gates belong together.

A call has a boundary if it computes something and returns sharings, or leaves them in its
arguments. A sharing is a list or tuple with one word for each share.
"""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from maskproof.extraction.circuit import Boundary
from maskproof.extraction.readers.python.symbol import (
    Recorder,
    Symbol,
    is_machinery,
    position_of,
)

_MAX_HEIGHT = 64  # of nested boundaries. Deeper recursion is flattened from the outside.
_MAX_CONTAINERS = 4  # around a sharing


class _Calls:
    """Serves as a trace function or as a profile function."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.gates = recorder.circuit.gates
        self.machinery: dict[str, bool] = {}  # by file
        self.running: list[tuple[FrameType, int]] = []  # each with its first gate
        self.ended: list[tuple[Boundary, int]] = []  # each with its height

    def event(self, frame: FrameType, event: str, result: object) -> Any:
        if event == "call":
            code = frame.f_code
            if code.co_filename not in self.machinery:
                self.machinery[code.co_filename] = is_machinery(code.co_filename)
            if self.machinery[code.co_filename] or code.co_flags & inspect.CO_GENERATOR:
                return None
            if not code.co_name.endswith("comp>"):  # from Python 3.12 these have no frame
                self.running.append((frame, len(self.gates)))
        if event == "return" and self.running and self.running[-1][0] is frame:
            start = self.running.pop()[1]
            if self.running and len(self.gates) > start and type(result) is not Symbol:
                self.close(frame, start, result)
        return self.event

    def trace(self, frame: FrameType, event: str, result: object) -> Any:
        if self.machinery.get(frame.f_code.co_filename):
            return None
        frame.f_trace_lines = False
        return self.event(frame, event, result)

    def close(self, frame: FrameType, start: int, result: object) -> None:
        code, caller = frame.f_code, frame.f_back or frame
        outputs = tuple(self.sharings(result))
        if not outputs:
            names = code.co_varnames[: code.co_argcount]
            outputs = tuple(self.sharings([frame.f_locals.get(name) for name in names]))
        outputs = tuple(sharing for sharing in outputs if max(sharing) >= start)
        first = len(self.ended)
        while first and self.ended[first - 1][0].gates[0] >= start:
            first -= 1
        inner = tuple(boundary for boundary, _ in self.ended[first:])
        height = 1 + max((below for _, below in self.ended[first:]), default=0)
        if not outputs or height > _MAX_HEIGHT:
            return
        gates = range(start, len(self.gates))
        if len(inner) == 1 and inner[0].gates == gates:  # a wrapper, which has the better name
            inner, height = inner[0].inner, height - 1
        position = position_of(caller.f_code.co_filename, caller.f_lineno)
        self.ended[first:] = [(Boundary(code.co_name, position, gates, outputs, (), inner), height)]

    def sharings(self, holder: Any, depth: int = 0) -> Iterator[tuple[int, ...]]:
        if isinstance(holder, dict):
            holder = list(holder.values())
        elif type(holder).__name__ == "ndarray":
            holder = holder.tolist() if holder.dtype.hasobject else None
        elif not isinstance(holder, list | tuple) and not callable(holder):
            holder = list(getattr(holder, "__dict__", {}).values()) or None
        if not isinstance(holder, list | tuple) or depth > _MAX_CONTAINERS:
            return
        words = [w.value for w in holder if type(w) is Symbol and w.recorder is self.recorder]
        if len(words) == len(holder) == self.recorder.circuit.shares:
            yield tuple(words)
        elif not words:
            for item in holder:
                yield from self.sharings(item, depth + 1)


@contextmanager
def following_calls(recorder: Recorder) -> Iterator[None]:
    """Give the circuit a boundary for each call made by the function that the block calls.

    A trace function costs least. Where that is taken, by `python_variables` or a debugger, a
    profile function does the same work.
    """
    calls = _Calls(recorder)
    install: Callable[[Any], None] | None = None
    if sys.gettrace() is None and not recorder.circuit.overwrites_known:
        (install := sys.settrace)(calls.trace)
    elif sys.getprofile() is None:
        (install := sys.setprofile)(calls.event)
    try:
        yield
    finally:
        if install:
            install(None)
    recorder.circuit.boundaries = [boundary for boundary, _ in calls.ended]

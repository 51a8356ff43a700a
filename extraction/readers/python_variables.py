"""Follow a running gadget's variables, to learn which word overwrites which.

A *variable* is a name in one call of a function (a parameter, a local, a loop or comprehension
variable, or a global or enclosing name that the function mentions), or any path from such a name
through the items of lists, tuples, deques, dictionaries and NumPy object arrays and the attributes
of objects: `t`, `c[2]`, `m[0][1]`, `state.x[3]`.

A word *overwrites* another when one step of the program changes a variable from the one to the
other. So `c = new_list` overwrites every `c[i]`. Storing anything but a symbolic word, such as
`t = 0`, clears the variable, and so does deleting it. The unnamed partial results of an expression
are in no variable, and two calls of a function share none.
"""

import opcode
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FrameType, FunctionType, ModuleType
from typing import Any

from maskproof.extraction.circuit import Wire
from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.readers.python_symbol import MACHINERY, Recorder, Symbol, position_of
from maskproof.reference.word import Word

_Contents = dict[tuple[object, ...], Symbol]

_LOCAL_STORES = frozenset(code for name, code in opcode.opmap.items() if "STORE_FAST" in name)
_STORES = frozenset(
    code
    for name, code in opcode.opmap.items()
    if any(part in name for part in ("STORE", "DELETE", "CALL", "CLEAR"))
)
_LEAVES = (int, str, bytes, float, range, type(None), Word, Recorder)


class _Attribute(str):
    """A step of a path that is written with a dot."""


def _parts(holder: Any, mentioned: tuple[str, ...]) -> Iterable[tuple[object, object]]:
    """The items and attributes of an object, each with the step that leads to it."""
    if type(holder) in (list, tuple):
        return enumerate(holder)
    attributes = getattr(holder, "__dict__", {})
    if isinstance(holder, ModuleType | type | FunctionType):
        return [(_Attribute(name), attributes[name]) for name in mentioned if name in attributes]
    parts: list[tuple[object, object]] = [(_Attribute(k), v) for k, v in attributes.items()]
    for base in type(holder).__mro__:
        if "__slots__" in vars(base):
            slots = (k for k, v in vars(base).items() if type(v).__name__ == "member_descriptor")
            parts += [(_Attribute(name), getattr(holder, name, None)) for name in slots]
    if isinstance(holder, dict):
        parts += holder.items()
    elif isinstance(holder, list | tuple | deque):
        parts += enumerate(holder)
    elif type(holder).__name__ == "ndarray" and holder.dtype.hasobject:
        parts += enumerate(holder.flat)
    return parts


def _contents(frame: FrameType) -> _Contents:
    """The symbolic word in each variable of a frame."""
    mentioned = frame.f_code.co_names
    found: _Contents = {}

    def visit(
        parts: Iterable[tuple[object, object]], path: tuple[object, ...], above: tuple[int, ...]
    ) -> None:
        for step, part in parts:
            if type(part) is Symbol:
                found[(*path, step)] = part
            elif not isinstance(part, _LEAVES) and id(part) not in above:
                visit(_parts(part, mentioned), (*path, step), (*above, id(part)))

    names = {name: frame.f_globals[name] for name in mentioned if name in frame.f_globals}
    visit({**names, **frame.f_locals}.items(), (), ())
    return found


def _spell(path: tuple[object, ...]) -> str:
    steps = (f".{step}" if isinstance(step, _Attribute) else f"[{step!r}]" for step in path[1:])
    return f"{path[0]}{''.join(steps)}"


class _Follower:
    """The trace function of one frame. After each step that can store, it looks for changes."""

    def __init__(self, frame: FrameType, recorder: Recorder, seen: set[tuple[int, int]]) -> None:
        self.recorder = recorder
        self.seen = seen
        self.code = frame.f_code.co_code
        self.contents = _contents(frame)
        self.step: tuple[int, int] | None = None  # the last instruction and its line
        self.stepped = False

    def __call__(self, frame: FrameType, event: str, argument: object) -> "_Follower":
        if self.step:
            instruction, line = self.step
            position = position_of(frame.f_code.co_filename, line)
            if instruction in _LOCAL_STORES:
                self.compare(frame, position)
            else:
                # Callers may reach the same list or cell. Were they to look only on return, they
                # would take a chain of overwrites for a single one from its first word to its last.
                for caller, follower in _followed(frame):
                    follower.compare(caller, position)
            self.step = None
        if event == "opcode":
            self.stepped = True
            offset = frame.f_lasti
            while self.code[offset] == opcode.EXTENDED_ARG:  # its instruction gets no event
                offset += 2
            if self.code[offset] in _STORES:
                self.step = (self.code[offset], frame.f_lineno or 0)
        return self

    def compare(self, frame: FrameType, position: Position) -> None:
        before, self.contents = self.contents, _contents(frame)
        for path, new in self.contents.items():
            old = before.get(path, new)
            if old is new or old.recorder is not self.recorder or new.recorder is not self.recorder:
                continue
            if (old.value, new.value) not in self.seen:
                self.seen.add((old.value, new.value))
                wire = Wire(new.value, position, _spell(path), previous=old.value)
                self.recorder.circuit.wires.append(wire)


def _followed(frame: FrameType | None) -> Iterator[tuple[FrameType, _Follower]]:
    while frame and isinstance(frame.f_trace, _Follower):
        yield frame, frame.f_trace
        frame = frame.f_back


@contextmanager
def following_variables(recorder: Recorder) -> Iterator[None]:
    """Add a wire with `previous` for each overwrite in the functions that the block calls."""
    block = sys._getframe(2)
    seen: set[tuple[int, int]] = set()
    outermost: list[_Follower] = []

    def enter(frame: FrameType, event: str, argument: object) -> _Follower | None:
        caller = frame.f_back
        if frame.f_code.co_filename in MACHINERY or caller is None:
            return None
        if caller is not block and not isinstance(caller.f_trace, _Follower):
            return None
        follower = frame.f_trace
        if isinstance(follower, _Follower):  # a generator resumes
            follower.contents = _contents(frame)
        else:
            follower = _Follower(frame, recorder, seen)
        if caller is block:
            outermost.append(follower)
        frame.f_trace = follower
        frame.f_trace_lines, frame.f_trace_opcodes = False, True
        return follower

    earlier = sys.gettrace()
    sys._getframe().f_trace_opcodes = True  # Python 3.12 needs one such frame before settrace
    sys.settrace(enter)
    try:
        yield
        undisturbed = sys.gettrace() is enter and outermost[0].stepped
    finally:
        sys.settrace(earlier)
    if not undisturbed:
        cause = "cannot follow variables: something else, such as a debugger, took over tracing"
        raise InputError(cause, recorder.circuit.position)

"""Follow a running gadget's variables, to learn which word overwrites which.

A *variable* is a name in one call of a function (a parameter, a local, a loop or comprehension
variable, or a global or enclosing name), or any path from such a name through the items of lists,
tuples, deques, dictionaries and NumPy object arrays and the attributes of objects, classes,
functions and modules: `t`, `c[2]`, `m[0][1]`, `state.x[3]`.

A word *overwrites* another when one step of the program changes a variable from the one to the
other. So `c = new_list` overwrites every `c[i]`. Storing anything but a symbolic word, such as
`t = 0`, clears the variable, and so does deleting it. The unnamed partial results of an expression
are in no variable, and two calls of a function share none.

Before each instruction, the places that it could change are read, and after it they are read
again. That is one place for a plain store, one container for a method such as `insert`, and none
for a call to Python code, which is followed in its turn. Where the operands or the function are
not known, it is every place that the gadget can reach.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import CodeType, FrameType
from typing import Any

from maskproof.extraction.circuit import Wire
from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.readers.python.objects import (
    UNKNOWN,
    changes,
    overwrites,
    parts,
    reachable,
)
from maskproof.extraction.readers.python.stack import (
    BLANK,
    Slot,
    Step,
    called,
    callee_of,
    fetched,
    steps_of,
)
from maskproof.extraction.readers.python.stores import (
    Changes,
    Watch,
    at_risk,
    hands_over_a_store,
    is_call,
    whole,
)
from maskproof.extraction.readers.python.symbol import MACHINERY, Recorder, position_of


class _Run:
    """What the followers of one run share."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.seen: set[tuple[int, int]] = set()
        self.mentioned: set[str] = set()  # the globals and attributes in the code that has run
        self.wary = False  # see `hands_over_a_store`

    def record(self, found: Changes, position: Position) -> None:
        recorder = self.recorder
        for change in found:
            for path, old, new in overwrites(*change):
                pair = old.value, new.value
                if old.recorder is recorder and new.recorder is recorder and pair not in self.seen:
                    self.seen.add(pair)
                    wire = Wire(new.value, position, path, previous=old.value)
                    recorder.circuit.wires.append(wire)

    def everything(self, frame: FrameType | None) -> Callable[[], Changes]:
        """Read all that a frame and its callers can reach."""
        roots: list[tuple[str, object]] = []
        scopes = []
        while frame and isinstance(follower := frame.f_trace, _Follower):
            roots += frame.f_locals.items()
            roots += (pair for pair in frame.f_globals.items() if pair[0] in self.mentioned)
            roots += ((path, value) for value, path in follower.operands)
            scopes.append(whole(frame.f_globals, "globals()"))
            frame = frame.f_back
        held = list(reachable(roots, self.mentioned))

        def again() -> Changes:
            for path, holder, before in held:
                yield from changes(before, parts(holder), path)
            for scope in scopes:
                yield from scope()

        return again


class _Follower:
    """The trace function of one frame."""

    def __init__(self, frame: FrameType, run: _Run) -> None:
        self.run = run
        self.steps = steps_of(frame.f_code)
        self.names = frame.f_locals
        self.stack: list[Slot] = []
        self.step: Step | None = None  # the one that is running; the next five are about it
        self.line = 0
        self.operands: list[Slot] = []  # the stack as it found it
        self.watch: Watch | None = None
        self.again: Callable[[], Changes] | None = None
        self.callee: CodeType | None = None  # the code whose result it leaves on the stack
        run.mentioned.update(frame.f_code.co_names)

    def __call__(self, frame: FrameType, event: str, argument: Any) -> "_Follower":
        self.settle(frame)
        self.watch = self.callee = None
        if event == "opcode":
            self.begin(frame, self.steps[frame.f_lasti])
        elif event == "exception":
            self.stack.clear()
        elif event == "return":
            caller = frame.f_back and frame.f_back.f_trace
            if isinstance(caller, _Follower):
                caller.resume(frame.f_code, argument)
        return self

    def begin(self, frame: FrameType, step: Step) -> None:
        """Read the places that a step could change, and do the step on the copy of the stack."""
        stack, run, last = self.stack, self.run, self.step
        if last and last.name.startswith(("STORE_FAST", "LOAD_FAST_AND_CLEAR")):
            self.names = frame.f_locals
            if last.name == "STORE_FAST_LOAD_FAST" and len(stack) == last.kept:
                stack.append((self.names.get(last.argument[1], UNKNOWN), last.argument[1]))
        self.step = step
        del stack[0 if step.kept is None else step.depth :]
        stack += [BLANK] * (step.depth - len(stack))
        if not step.name.startswith("LOAD_"):
            everything = partial(run.everything, frame)
            run.wary = run.wary or (is_call(step) and hands_over_a_store(called(step, stack)))
            if run.wary and not step.name.startswith("STORE_"):
                self.watch = everything
            else:
                self.watch = at_risk(frame, step, stack, everything)
        if self.watch:
            self.line, self.operands = frame.f_lineno or 0, stack[:]
            self.again = self.watch()
        if step.kept is None:
            stack.clear()
        elif step.name == "SWAP":
            stack[-1], stack[-step.argument] = stack[-step.argument], stack[-1]
        else:
            self.callee = callee_of(step, stack)
            stack[step.kept :] = [] if self.callee else fetched(step, stack, frame, self.names)

    def settle(self, frame: FrameType) -> None:
        """Record what the running step has changed so far."""
        if self.again:
            again, self.again = self.again, None
            self.run.record(again(), position_of(frame.f_code.co_filename, self.line))

    def resume(self, code: CodeType, result: object) -> None:
        """Go on with the running step, after some Python code that it called."""
        if code is self.callee and result is not NotImplemented:
            self.stack.append((result, f"{code.co_name}()"))
        self.callee = None
        if self.watch:
            self.again = self.watch()


@contextmanager
def following_variables(recorder: Recorder) -> Iterator[None]:
    """Add a wire with `previous` for each overwrite in the functions that the block calls."""
    block = sys._getframe(2)
    run = _Run(recorder)
    outermost: list[_Follower] = []

    def enter(frame: FrameType, event: str, argument: object) -> _Follower | None:
        caller = frame.f_back
        if frame.f_code.co_filename in MACHINERY or caller is None:
            return None
        if isinstance(caller.f_trace, _Follower):
            # Were the caller to look only at the end of its step, it would take a chain of
            # overwrites in this frame for a single one from the first word to the last.
            caller.f_trace.settle(caller)
        elif caller is not block:
            return None
        follower = frame.f_trace
        if not isinstance(follower, _Follower):  # else a generator resumes
            follower = _Follower(frame, run)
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
        undisturbed = sys.gettrace() is enter and outermost[0].step is not None
    finally:
        sys.settrace(earlier)
    if not undisturbed:
        cause = "cannot follow variables: something else, such as a debugger, took over tracing"
        raise InputError(cause, recorder.circuit.position)

"""Runs a user's harness, and refuses one that fails or draws its own randomness."""

import hashlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from maskproof.extraction.circuit.run import Interface
from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.files_read import note_read
from maskproof.extraction.readers.python.entropy import refusing_entropy
from maskproof.extraction.readers.python.files import function_in
from maskproof.extraction.readers.python.symbol import blamed, is_gadget_code

_USE_RANDOM = "for randoms, call m.random"


@contextmanager
def located(position: Position) -> Iterator[None]:
    """Give any failure of a harness the line at which it arose."""
    try:
        with blamed(position):
            yield
    except InputError as error:
        if error.position:
            raise
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = frame.f_code.co_filename
            if file == position.file or is_gadget_code(file):
                position = Position(file, line)
        raise InputError(error.cause, position) from None


@contextmanager
def profiled(watch: Any) -> Iterator[None]:
    """The watch for randomness is on for a harness's own code only, as it slows Python down."""
    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(before)


@contextmanager
def opened(
    harness: str | Callable[..., object], interface: Interface
) -> Iterator[tuple[Callable[..., object], Position]]:
    """The function `x.py:FUNCTION`, or the one given, and its place. `interface` gets its name."""
    with ExitStack() as stack:
        if isinstance(harness, str):
            file, _, name = harness.rpartition(":")
            if harness.lower().endswith(".py"):
                file, name = harness, ""
            if not file.lower().endswith(".py"):
                raise InputError(f"name a harness as x.py:FUNCTION, not {harness!r}")
            function = stack.enter_context(function_in(file, name, _USE_RANDOM))
        elif callable(harness):
            function = harness
            name = getattr(function, "__name__", "harness")
            file = getattr(getattr(function, "__code__", None), "co_filename", "<harness>")
            stack.enter_context(redirect_stdout(sys.stderr))
        else:
            raise InputError(f"a harness is x.py:FUNCTION or a function, not {harness!r:.60}")
        interface.source, interface.harness = "the harness", f"{file}:{name}"
        if Path(file).is_file():
            note_read(file, text := Path(file).read_bytes())
            interface.digest = hashlib.sha256(text).hexdigest()
        code = getattr(function, "__code__", None)
        position = Position(file, code.co_firstlineno if code and code.co_filename == file else 0)
        if inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function):
            raise InputError("a harness is a plain function, with no yield or async", position)
        with refusing_entropy(position, remedy=_USE_RANDOM):
            yield function, position


def arity(function: Callable[..., object], most: int) -> int:
    """The number of arguments that a function needs; `most` if it takes any number."""
    if not callable(function):
        raise InputError(
            f"expected a function, such as m.random or lambda: 1, not {function!r:.60}; "
            "one word for all the calls would not be fresh"
        )
    parameters = inspect.signature(function).parameters.values()
    positional = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    needed = sum(p.default is p.empty for p in positional)
    return max(needed, most) if any(p.kind is p.VAR_POSITIONAL for p in parameters) else needed

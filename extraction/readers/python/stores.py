"""Which places one instruction of Python could store into."""

import builtins
import functools
import itertools
import operator
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from types import BuiltinFunctionType, FrameType, MethodDescriptorType
from typing import Any

from maskproof.extraction.readers.python.objects import (
    INERT,
    UNKNOWN,
    attribute,
    changes,
    declared,
    is_array,
    parts,
)
from maskproof.extraction.readers.python.stack import (
    Slot,
    Step,
    called,
    is_key,
    item,
    python_code,
    subscripted,
)

Changes = Iterable[tuple[str, object, object]]
"""Paths, each with its old and its new contents."""

Watch = Callable[[], Callable[[], Changes]]
"""Reads some places. The function that it returns reads them again, and gives the changes."""

_CONTAINERS = (list, tuple, dict, deque, set, frozenset)
# Functions and methods, written in C, that overwrite nothing.
_READING_FUNCTIONS = frozenset(
    (
        *operator.attrgetter(
            *("abs", "all", "any", "bin", "callable", "chr", "divmod", "format", "getattr"),
            *("hasattr", "hash", "hex", "id", "isinstance", "issubclass", "iter", "len", "max"),
            *("min", "next", "ord", "pow", "print", "repr", "round", "sorted", "sum"),
        )(builtins),
        *(operator.add, operator.sub, operator.and_, operator.or_, operator.xor, operator.invert),
        *(operator.getitem, operator.index, functools.reduce),
    )
)
_READING_METHODS = ("copy", "count", "get", "index", "items", "keys", "setdefault", "values")
# These store into their first argument alone, and those call it.
_SETTERS = (setattr, delattr, object.__setattr__, operator.setitem, operator.delitem)
_APPLIERS = (map, filter, partial, itertools.starmap, functools.reduce)


def whole(holder: object, path: str) -> Callable[[], Changes]:
    """Read each item and attribute of one object."""
    before = parts(holder)
    return lambda: changes(before, parts(holder), path)


def _place(read: Callable[[], object], path: str) -> Callable[[], Changes]:
    old = read()
    return lambda: [(path, old, read())]


def _variables(frame: FrameType, scope: str, names: tuple[str, ...]) -> Callable[[], Changes]:
    old = [*map(getattr(frame, scope).get, names)]
    return lambda: zip(names, old, map(getattr(frame, scope).get, names), strict=True)


def at_risk(frame: FrameType, step: Step, stack: list[Slot], everything: Watch) -> Watch | None:
    """The places that a step could overwrite, apart from what the Python code that it calls does.

    Whatever is not understood gets `everything`.
    """
    name = step.name
    if name.startswith(("STORE_FAST", "STORE_DEREF", "STORE_NAME", "STORE_GLOBAL")):
        names = step.argument if isinstance(step.argument, tuple) else (step.argument,)
        scope = "f_globals" if name == "STORE_GLOBAL" else "f_locals"
        return partial(_variables, frame, scope, names[: name.count("STORE")])
    if name in ("STORE_ATTR", "DELETE_ATTR"):  # deleting one may uncover its class's
        holder, path = stack[-1]
        if attribute(holder, step.argument) is UNKNOWN:
            return _within(holder, path, everything)
        return partial(_place, partial(attribute, holder, step.argument), f"{path}.{step.argument}")
    if name == "STORE_SUBSCR":
        return _item_store(*stack[-2], stack[-1][0], everything)
    if name in ("DELETE_SUBSCR", "STORE_SLICE"):
        return _item_store(*stack[-3 if name == "STORE_SLICE" else -2], UNKNOWN, everything)
    if name == "BINARY_OP" and step.symbol.endswith("="):
        left, path = stack[-2]
        if isinstance(left, INERT) or (type(left) in (list, tuple) and step.symbol == "+="):
            return None
        return _within(left, path, everything)
    if is_call(step):
        return _call(called(step, stack), name == "CALL", everything)
    return everything if "STORE" in name else None


def is_call(step: Step) -> bool:
    return step.name.startswith("CALL") and "INTRINSIC" not in step.name


def _within(holder: object, path: str, everything: Watch) -> Watch:
    return everything if holder is UNKNOWN else partial(whole, holder, path)


def _item_store(holder: Any, path: str, key: object, everything: Watch) -> Watch | None:
    if isinstance(holder, INERT) or (is_array(holder) and not holder.dtype.hasobject):
        return None
    if not isinstance(holder, _CONTAINERS) and not is_array(holder):
        return None if python_code(declared(type(holder), "__setitem__")) else everything
    old = item(holder, key)
    if declared(type(holder), "__getitem__") is dict.__getitem__:
        single = is_key(key)
    else:
        single = old is not UNKNOWN and type(key) is not slice and not is_array(old)
    if single and type(key) is not slice:
        return partial(_place, partial(item, holder, key), subscripted(path, key))
    return partial(whole, holder, path)


def _call(call: list[Slot], spelt_out: bool, everything: Watch) -> Watch | None:
    """`spelt_out` says that each argument has a slot of its own."""
    (function, path), *arguments = call
    if _stores_nothing(function):
        return None
    if any(function is setter for setter in _SETTERS) and spelt_out and arguments:
        return _within(*arguments[0], everything)
    holder = attribute(function, "__self__")
    if not isinstance(holder, _CONTAINERS):
        return everything
    name = attribute(function, "__name__")
    pops = isinstance(holder, list | deque) and name == "pop"
    if pops and spelt_out and not arguments:  # the last item, so that no other moves
        return None
    watch = partial(whole, holder, path.rpartition(".")[0])
    if name == "sort":  # a list looks empty to its key function, so read it only now
        again = watch()
        return lambda: again
    return watch


def _stores_nothing(function: Any) -> bool:
    if isinstance(function, (*INERT, type)) or python_code(function):
        return True  # a class makes a new object
    if type(function) is MethodDescriptorType:
        return issubclass(function.__objclass__, INERT)
    if type(function) is not BuiltinFunctionType:
        return False
    holder, name = function.__self__, function.__name__
    if function in _READING_FUNCTIONS or function.__module__ == "math":
        return True
    if isinstance(holder, list) or (isinstance(holder, deque) and holder.maxlen is None):
        return name in ("append", "extend", *_READING_METHODS)
    if isinstance(holder, dict):
        return name in ("pop", *_READING_METHODS)
    return holder is not None and isinstance(holder, (*INERT, type, tuple, set, frozenset))


def hands_over_a_store(call: list[Slot]) -> bool:
    """Whether C code gets a function that may store, as in `map(c.insert, ...)`.

    That function may then run within any later step.
    """
    function, *arguments = (value for value, _ in call)
    if python_code(function) or any(function is setter for setter in _SETTERS):
        return False
    if any(function is applier for applier in _APPLIERS) and arguments and arguments[0] is UNKNOWN:
        return True
    return not all(_stores_nothing(value) for value in arguments if callable(value))

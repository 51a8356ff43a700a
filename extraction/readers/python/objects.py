"""What Python objects hold, found without running any of the gadget's code."""

import gc
import sys
from collections import deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from itertools import compress, count
from operator import is_not
from types import (
    CellType,
    CodeType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    WrapperDescriptorType,
)
from typing import Any

from maskproof.extraction.readers.python.symbol import Recorder, Symbol
from maskproof.reference.word import Word

UNKNOWN: Any = object()
"""Stands for a value that is absent, or that cannot be found without running code."""

INERT = (int, str, bytes, bytearray, float, range, slice, type(None), Word, Recorder)
"""The types that hold no word, and whose methods change nothing that does."""

_IMMUTABLE_TYPE = 1 << 8  # a flag of the classes that are written in C
_Parts = dict[object, object] | list[object]


@dataclass(frozen=True)
class _Attribute:
    """A step of a path that is written with a dot."""

    name: str


def is_array(holder: object) -> bool:
    """Whether it is a NumPy array, without importing NumPy."""
    return isinstance(holder, getattr(sys.modules.get("numpy"), "ndarray", ()))


def declared(kind: type, name: str) -> Any:
    """What a class or its bases define under a name."""
    for base in kind.__mro__:
        if name in vars(base):
            return vars(base)[name]
    return UNKNOWN


def attribute(holder: Any, name: str) -> Any:
    """`holder.name`, unless a property or the like would have to run."""
    fetch = declared(type(holder), "__getattribute__")
    if holder is UNKNOWN or type(fetch) is not WrapperDescriptorType or type(holder) is super:
        return UNKNOWN
    for kind in (type(holder), holder) if isinstance(holder, type) else (type(holder),):
        found = declared(kind, name)
        if isinstance(found, property) or type(declared(type(found), "__get__")) is FunctionType:
            return UNKNOWN
    if isinstance(holder, ModuleType):
        return vars(holder).get(name, UNKNOWN)
    try:
        return fetch(holder, name)
    except (AttributeError, ValueError):  # an empty cell raises the second
        return UNKNOWN


def parts(holder: Any) -> _Parts:
    """A copy of an object's items and attributes, its class's included, by the step to each."""
    kind = type(holder)
    if kind in (list, tuple, deque):
        return list(holder)
    if kind is dict:
        return dict(holder)
    found: dict[object, object] = {}
    for base in reversed(holder.__mro__ if isinstance(holder, type) else kind.__mro__):
        for name, value in vars(base).items() if _may_hold(base) else ():
            if not name.startswith("__"):
                is_slot = type(value) is MemberDescriptorType
                found[_Attribute(name)] = attribute(holder, name) if is_slot else value
    if kind is CellType:
        found[_Attribute("cell_contents")] = attribute(holder, "cell_contents")
    slot = declared(kind, "__dict__")
    if type(slot) in (GetSetDescriptorType, MemberDescriptorType) and not isinstance(holder, type):
        own = slot.__get__(holder)
    else:
        own = attribute(holder, "__dict__")
    if isinstance(own, dict):
        found |= {_Attribute(k): v for k, v in own.items() if not str(k).startswith("__")}
    for base in (list, tuple, deque):
        if isinstance(holder, base):  # not by its own __iter__, which may be the gadget's code
            found.update(enumerate(declared(base, "__iter__")(holder)))
    if isinstance(holder, dict):
        found.update(dict.items(holder))
    elif is_array(holder) and holder.dtype.hasobject:
        found.update(enumerate(holder.flat))
    return found


def changes(before: _Parts, after: _Parts, path: str) -> Iterator[tuple[str, object, object]]:
    """The path, the old contents and the new contents of each part that differs."""
    if isinstance(before, list) and isinstance(after, list):
        for index in compress(count(), map(is_not, before, after)):
            yield f"{path}[{index}]", before[index], after[index]
        return
    old_parts = dict(_steps(before))
    for step, new in _steps(after):
        if (old := old_parts.get(step, new)) is not new:
            yield _spell(path, step), old, new


def overwrites(path: str, old: object, new: object) -> Iterator[tuple[str, Symbol, Symbol]]:
    """The words that replace others, at any depth, when a variable goes from `old` to `new`."""
    pending = [(path, old, new)]
    seen: dict[tuple[int, int], object] = {}  # it keeps the pairs alive, and so their ids distinct
    while pending:
        path, old, new = pending.pop()
        if old is new:
            continue
        if type(old) is Symbol and type(new) is Symbol:
            yield path, old, new
        elif _may_hold(old) and _may_hold(new) and (id(old), id(new)) not in seen:
            seen[id(old), id(new)] = old, new
            pending += reversed([*changes(parts(old), parts(new), path)])


def reachable(
    roots: Iterable[tuple[str, object]], mentioned: Container[str]
) -> Iterator[tuple[str, Any, _Parts]]:
    """Each object to which some named values lead, with a path to it and its `parts`.

    Of a module, only the attributes with a `mentioned` name lead further.
    """
    pending, seen = deque(roots), {}
    while pending:
        path, holder = pending.popleft()
        if not _may_hold(holder) or id(holder) in seen or _is_machine(holder):
            continue
        seen[id(holder)] = holder
        held = parts(holder)
        yield path, holder, held
        for step, part in _steps(held):
            if isinstance(holder, ModuleType) and getattr(step, "name", step) not in mentioned:
                continue
            if _may_hold(part):
                pending.append((_spell(path, step), part))
        pending += ((path, part) for part in _behind(holder))


def _is_machine(holder: object) -> bool:
    """Whether a harness got it from maskproof. It leads to a whole program and its run."""
    return str(type(holder).__module__).startswith("maskproof.extraction.machine.")


def _behind(holder: Any) -> Iterable[object]:
    """What an object keeps at no path: a closure, a default, the list of an iterator."""
    if isinstance(holder, FunctionType):
        return holder.__closure__, holder.__defaults__, holder.__kwdefaults__
    if isinstance(holder, MethodType):
        return holder.__self__, holder.__func__
    if type(holder) in (list, tuple, dict, deque) or isinstance(holder, ModuleType | type):
        return ()
    own = attribute(holder, "__dict__")
    inside = [part for part in gc.get_referents(holder) if part is not own]
    return [*inside, holder.base] if is_array(holder) else inside


def _may_hold(value: object) -> bool:
    if isinstance(value, type):
        return not value.__flags__ & _IMMUTABLE_TYPE
    return value is not UNKNOWN and not isinstance(value, (*INERT, FrameType, CodeType))


def _steps(held: _Parts) -> Iterable[tuple[object, object]]:
    return enumerate(held) if isinstance(held, list) else held.items()


def _spell(path: str, step: object) -> str:
    return f"{path}.{step.name}" if isinstance(step, _Attribute) else f"{path}[{step!r}]"

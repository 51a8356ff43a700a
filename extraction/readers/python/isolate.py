"""A private copy of a gadget's code, if the code is of a kind that keeps no hidden state.

Such code reaches only its arguments, constants, other such functions, a few built-ins, and global
lists and dicts of constants. While those stay unchanged, what a call does follows from its
arguments. Running the copy changes nothing outside it.
"""

import builtins
import copy
import dis
import functools
import itertools
import marshal
import math
import operator
from abc import ABCMeta
from collections.abc import Callable, Iterator
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, get_origin

from maskproof.reference.word import Word, register

ATOMS = frozenset({int, bool, str, bytes, float, range, type(None)})

_HARMLESS = (
    *(abs, all, any, bin, bool, bytes, dict),
    *(divmod, enumerate, filter, int, isinstance, len, list, map, max, min, pow, range, reversed),
    *(sorted, str, sum, tuple, zip, AssertionError, IndexError, TypeError, ValueError),
    *(itertools.accumulate, itertools.chain, itertools.combinations, itertools.pairwise),
    *(itertools.permutations, itertools.product, functools.reduce, functools.partial),
    *(math.comb, math.ceil),
    *(operator.xor, operator.and_, operator.or_, operator.add, operator.sub, Word, register),
)
_ATTRIBUTES = frozenset(
    name
    for kind in (Word, list, dict, int, bytes, str)
    for name in dir(kind)
    if not name.startswith(("_", "format"))
)
_INTERNALS = ("_", "value", "recorder", "gi_", "cr_", "ag_", "cache_", "format")
# Classes, patterns that read attributes, and handlers, which could hide that the copy has failed.
_OPAQUE = ("LOAD_NAME", "LOAD_BUILD_CLASS", "MATCH_CLASS", "PUSH_EXC_INFO")
_RECORD_MEMBERS = {
    *vars(dis.Positions),  # a plain named tuple
    *("__annotations__", "__orig_bases__", "__firstlineno__", "__static_attributes__"),
}
_CACHED = type(functools.cache(abs))


class HiddenState(Exception):
    """The code may keep state."""


class _Annotation:
    """Stands for a class where an inner function's annotations name one. Any other use fails."""

    __iter__ = None

    def __getitem__(self, _: object) -> "_Annotation":
        return self

    __or__ = __ror__ = __getitem__


class Isolated:
    """Copies functions, with all that they refer to. `wrap` gets each copy."""

    def __init__(self, wrap: Callable[[FunctionType], Callable[..., object]]) -> None:
        self._containers: list[Any] = []  # the copies of global lists and dicts
        self._first: list[bytes] = []  # what each of them held at first
        self.fixed = {id(each) for each in _HARMLESS}  # objects that no code here can change
        self._wrap = wrap
        self._copies: dict[int, Any] = {}

    def of(self, value: Any) -> Any:
        """Raises `HiddenState` for anything of another kind."""
        if id(value) not in self._copies:
            self._copies[id(value)] = self._copy(value)
            self.fixed.update([id(self._copies[id(value)])] if callable(value) else [])
        return self._copies[id(value)]

    def _copy(self, value: Any) -> Any:
        kind = type(value)
        if kind in ATOMS or kind is Word or id(value) in self.fixed:
            return value
        if kind is FunctionType:
            return self._function(value)
        if kind is _CACHED:
            return self._cached(value)
        if kind in (list, dict) and _is_data(value):
            self._first.append(_image(value))
            self._containers.append(copy.deepcopy(value, self._copies))
            return self._containers[-1]
        if kind is tuple:
            return tuple(map(self.of, value))
        if is_record(value):
            return kind(*map(self.of, value))
        # A class of another kind, such as an enumeration, may give a meaning to its subscripts.
        if kind in (type, ABCMeta) or get_origin(value) is not None:
            return _Annotation()
        raise HiddenState

    def _function(self, function: FunctionType) -> Callable[..., object]:
        names, attributes = _names(function.__code__)
        scope: dict[str, Any] = {"__builtins__": {}}
        cells = tuple(CellType() for _ in function.__closure__ or ())
        private = FunctionType(function.__code__, scope, function.__name__, None, cells)
        wrapped = self._copies[id(function)] = self._wrap(private)  # first, since it may recurse
        for name in names:
            value = function.__globals__.get(name, vars(builtins).get(name, NotImplemented))
            is_module = type(value) is ModuleType
            scope[name] = self._module(value, attributes) if is_module else self.of(value)
        for cell, given in zip(cells, function.__closure__ or (), strict=True):
            cell.cell_contents = self.of(given.cell_contents)
        private.__defaults__ = tuple(map(self.of, function.__defaults__ or ()))
        private.__kwdefaults__ = {k: self.of(v) for k, v in (function.__kwdefaults__ or {}).items()}
        return wrapped

    def _module(self, module: ModuleType, attributes: set[str]) -> ModuleType:
        """Just the part that one function may name."""
        part = ModuleType(module.__name__)
        vars(part).update({k: self.of(v) for k, v in vars(module).items() if k in attributes})
        return part

    def _cached(self, function: Any) -> Callable[..., object]:
        """A cache of constants changes nothing but the time, unless it holds stale ones."""
        inner = self.of(function.__wrapped__)

        @functools.lru_cache(None, typed=True)
        def constant(*arguments: object, **keywords: object) -> object:
            result = inner(*arguments, **keywords)
            self.require_unchanged()
            is_constant = _is_data((arguments, (*keywords.values(),), result), (tuple,))
            if not is_constant or result != function(*arguments, **keywords):
                raise HiddenState
            return result

        return constant

    def require_unchanged(self) -> None:
        """Raises `HiddenState` if a global list or dict is not as it was."""
        if [*map(_image, self._containers)] != self._first:
            raise HiddenState


def is_record(value: object) -> bool:
    """Whether it is a named tuple with no behaviour of its own."""
    kind = type(value)
    if kind.__bases__ != (tuple,) or "_fields" not in vars(kind):
        return False
    return _RECORD_MEMBERS.issuperset(vars(kind).keys() - vars(kind)["_fields"])


def _image(data: Any) -> bytes:
    return marshal.dumps(data, 2)  # later versions depend on reference counts


def _is_data(value: Any, containers: tuple[type, ...] = (tuple, list, dict)) -> bool:
    if type(value) not in containers:
        return type(value) in ATOMS - {range}
    items = [*value, *value.values()] if type(value) is dict else value
    return all(_is_data(item, containers) for item in items)


@functools.lru_cache(maxsize=4096)
def _names(code: CodeType) -> tuple[set[str], set[str]]:
    """The globals and the attributes that a function names. It may assign to neither."""
    names, attributes = set(), set()
    for each in _nested(code):
        for instruction in dis.get_instructions(each):
            action, _, what = instruction.opname.partition("_")
            is_outer = what == "DEREF" and instruction.argval in each.co_freevars
            if action == "IMPORT" or instruction.opname in _OPAQUE:
                raise HiddenState
            if action in ("STORE", "DELETE") and (what in ("GLOBAL", "ATTR") or is_outer):
                raise HiddenState
            if instruction.opname == "LOAD_GLOBAL":
                names.add(instruction.argval)
            elif instruction.opcode in dis.hasname:
                attributes.add(instruction.argval)
    if any(name.startswith(_INTERNALS) for name in attributes - _ATTRIBUTES):
        raise HiddenState
    return names, attributes


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)

"""A copy of a running frame's stack, which tells what an instruction is about to work on.

A trace function cannot see the interpreter's stack. So the instructions that only fetch a value
are repeated here, and any other leaves `UNKNOWN`. An instruction that is not listed here makes the
whole stack unknown. That costs time and never hides an overwrite: see `python_variables`.
"""

import dis
import operator
from collections import deque
from collections.abc import Mapping
from functools import lru_cache, partial
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any, NamedTuple

from maskproof.extraction.readers.python.objects import (
    INERT,
    UNKNOWN,
    attribute,
    declared,
    is_array,
)
from maskproof.extraction.readers.python.symbol import MACHINERY

Slot = tuple[Any, str]
"""A value on the stack, and the path by which it was fetched."""

BLANK: Slot = (UNKNOWN, "")
NULL: Slot = (None, "NULL")  # the interpreter's filler beside a function that is no method

HARMLESS: Any = 0.5
"""Stands for a word or a number, or a method of one, of which nothing more is known. It is `INERT`,
and is neither an index nor a key."""

_ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "^": operator.xor,
    "&": operator.and_,
    "|": operator.or_,
    "<<": operator.lshift,
    ">>": operator.rshift,
}
_METHODS = {symbol: f"__{act.__name__.rstrip('_')}__" for symbol, act in _ARITHMETIC.items()}
_METHODS["[]"] = "__getitem__"
# By how their names start: those that leave the slots that remain as they are, and those that
# also put one result on top.
_NO_RESULT = (
    *("POP_", "JUMP", "NOP", "NOT_TAKEN", "RESUME", "PRECALL", "KW_NAMES", "FOR_ITER", "END_FOR"),
    *(
        "LIST_APPEND",
        "LIST_EXTEND",
        "MAP_ADD",
        "SET_ADD",
        "DICT_",
        "DELETE_",
        "STORE_",
        "PUSH_NULL",
    ),
    *("MAKE_CELL", "COPY", "SWAP", "LOAD_CONST", "LOAD_SMALL_INT", "LOAD_FAST", "LOAD_DEREF"),
    *("LOAD_GLOBAL", "LOAD_CLOSURE"),
)
_ONE_RESULT = (
    *("BINARY_", "UNARY_", "CALL", "COMPARE_OP", "IS_OP", "CONTAINS_OP", "TO_BOOL"),
    *("GET_ITER", "MAKE_FUNCTION", "SET_FUNCTION_ATTRIBUTE", "LIST_TO_TUPLE", "FORMAT_"),
    *("YIELD_VALUE", "UNPACK_", "LOAD_ATTR", "LOAD_METHOD"),
)
_ENDS = ("RETURN_VALUE", "RETURN_CONST", "RAISE_VARARGS", "RERAISE", "JUMP_FORWARD", "JUMP_BACK")


class Step(NamedTuple):
    """An instruction, with the heights of the stack around it."""

    name: str
    argument: Any
    symbol: str  # of an operator
    depth: int  # before it
    after: int  # if it does not jump
    kept: int | None  # the number of slots, from the bottom, that it leaves alone, if that is known


@lru_cache(maxsize=1024)
def steps_of(code: CodeType) -> dict[int, Step]:
    """The instructions by offset. An `EXTENDED_ARG` stands for the one that it extends."""
    instructions = list(dis.get_instructions(code))
    depths, steps = _depths(instructions), {}
    for each in reversed(instructions):
        if each.opname != "EXTENDED_ARG":
            step = _step(each, depths.get(each.offset))
        steps[each.offset] = step
    return steps


def _step(instruction: dis.Instruction, depth: int | None) -> Step:
    name, effect = instruction.opname, _effect(instruction, jump=False)
    if depth is None:  # only an exception leads here, so any height will do that fits the operands
        kept = None
        depth = 3 + (instruction.argval if name in ("COPY", "SWAP") else abs(effect))
    elif name.startswith("BUILD_") or name == "STORE_FAST_LOAD_FAST":
        kept = depth + effect - 1
    elif name.startswith(_NO_RESULT):
        kept = min(depth, depth + effect)
    elif name.startswith(_ONE_RESULT):
        kept = min(depth, depth + effect) - 1
    else:
        kept = None
    return Step(name, instruction.argval, instruction.argrepr, depth, depth + effect, kept)


def _effect(instruction: dis.Instruction, jump: bool) -> int:
    # Python 3.11 books a call's arguments on PRECALL, though only CALL takes them.
    if instruction.opname == "PRECALL":
        return 0
    if instruction.opname == "CALL":
        return -1 - instruction.argval  # type: ignore[no-any-return]
    return dis.stack_effect(instruction.opcode, instruction.arg, jump=jump)


def _depths(instructions: list[dis.Instruction]) -> dict[int, int]:
    indices = {each.offset: index for index, each in enumerate(instructions)}
    depths: dict[int, int] = {}
    pending = [(0, 1)]  # a generator starts by popping the value that it is sent
    while pending:
        index, depth = pending.pop()
        each = instructions[index]
        if each.offset in depths:
            continue
        depths[each.offset] = depth
        if each.opcode in dis.hasjrel:
            pending.append((indices[each.argval], depth + _effect(each, jump=True)))
        if not each.opname.startswith(_ENDS) and index + 1 < len(instructions):
            pending.append((index + 1, depth + _effect(each, jump=False)))
    return depths


def is_key(key: object) -> bool:
    """Whether indexing by it runs no code of the gadget's."""
    if type(key) is tuple:
        return all(map(is_key, key))
    return type(key) in (int, bool, str, bytes, slice, type(None))


def item(holder: Any, key: Any) -> Any:
    """`holder[key]`, unless code of the gadget's would have to run."""
    if isinstance(holder, INERT):
        return HARMLESS if type(holder) not in (range, bytes) else _indexed(holder, key, HARMLESS)
    fetch = declared(type(holder), "__getitem__")
    if fetch is dict.__getitem__:
        hashable = is_key(key) and type(key) is not slice
        return _indexed(holder, key, UNKNOWN) if hashable and _has(holder, key) else UNKNOWN
    if fetch in (list.__getitem__, tuple.__getitem__, deque.__getitem__):
        return _indexed(holder, key, UNKNOWN)
    if is_array(holder) and type(holder).__module__ == "numpy":
        return _indexed(holder, key, UNKNOWN)
    return UNKNOWN


def _has(holder: dict[Any, Any], key: object) -> bool:
    try:
        return dict.__contains__(holder, key)
    except TypeError:  # a slice within the key
        return False


def _indexed(holder: Any, key: object, otherwise: object) -> Any:
    try:
        return holder[key] if is_key(key) else otherwise
    except (LookupError, TypeError, ValueError):  # the instruction is about to fail as well
        return otherwise


def fetched(
    step: Step, stack: list[Slot], frame: FrameType, names: Mapping[str, Any]
) -> list[Slot]:
    """The slots that an instruction puts above those that it keeps, as far as they are known.

    `stack` is as it is before the instruction, and `names` are the frame's local variables.
    """
    name, argument = step.name, step.argument
    if name in ("LOAD_CONST", "LOAD_SMALL_INT"):
        return [(argument, "")]
    if name.startswith("LOAD_FAST") and "CLEAR" not in name:
        loaded = argument if isinstance(argument, tuple) else (argument,)
        return [(names.get(each, UNKNOWN), each) for each in loaded]
    if name == "LOAD_DEREF":  # another frame may have changed it
        return [(frame.f_locals.get(argument, UNKNOWN), argument)]
    if name == "LOAD_GLOBAL":
        value = frame.f_globals.get(argument, frame.f_builtins.get(argument, UNKNOWN))
        return [NULL] * (step.after - step.depth - 1) + [(value, argument)]
    if name in ("LOAD_ATTR", "LOAD_METHOD"):
        holder, path = stack[-1]
        value = HARMLESS if isinstance(holder, INERT) else attribute(holder, argument)
        return [NULL] * (step.after - step.depth) + [(value, f"{path}.{argument}")]
    if name == "BINARY_SUBSCR" or (name == "BINARY_OP" and step.symbol == "[]"):
        (holder, path), (key, _) = stack[-2:]
        return [(item(holder, key), subscripted(path, key))]
    if name == "BINARY_OP":
        return [(_computed(step.symbol.removesuffix("="), stack[-2][0], stack[-1][0]), "")]
    if name == "UNARY_NEGATIVE" and type(stack[-1][0]) is int:
        return [(-stack[-1][0], "")]
    if name.startswith("UNARY_") and isinstance(stack[-1][0], INERT):
        return [(HARMLESS, "")]
    if name in ("MAKE_FUNCTION", "SET_FUNCTION_ATTRIBUTE"):
        return [(_new_function, "")]
    if name in ("BUILD_TUPLE", "BUILD_SLICE"):
        values = tuple(value for value, _ in stack[step.after - 1 :])
        if all(map(is_key, values)):
            return [(values if name == "BUILD_TUPLE" else slice(*values), "")]
    if name == "CALL":
        return _returned([value for value, _ in called(step, stack)])
    if name == "PUSH_NULL":
        return [NULL]
    if name == "COPY":
        return [stack[-argument]]
    return []


def called(step: Step, stack: list[Slot]) -> list[Slot]:
    """The function of a call, and then its arguments."""
    return [slot for slot in stack[step.after - 1 :] if slot is not NULL]


def _returned(call: list[Any]) -> list[Slot]:
    function, *arguments = call
    if function is len and arguments and type(arguments[0]) in (list, tuple, dict, deque):
        return [(len(arguments[0]), "")]
    makes_inert = isinstance(function, type) and issubclass(function, INERT)
    return [(HARMLESS, "")] if makes_inert or is_harmless(function) else []


def is_harmless(function: object) -> bool:
    """Whether it is an operation on words or numbers, such as `rand` or `register`."""
    code = python_code(function)
    return function is HARMLESS or (code is not None and code.co_filename in MACHINERY)


def python_code(function: Any) -> CodeType | None:
    """The code that a call runs, if it does nothing but run Python code."""
    if type(function) is MethodType:
        return python_code(function.__func__)
    if type(function) is partial:
        return python_code(function.func)
    if type(function) is type(steps_of):  # it has a cache
        return python_code(function.__wrapped__)
    if type(function) is not FunctionType:
        function = declared(type(function), "__call__")
    return function.__code__ if type(function) is FunctionType else None


def callee_of(step: Step, stack: list[Slot]) -> CodeType | None:
    """The gadget's code whose result a step leaves on top of the stack, if there is such code."""
    if step.name in ("CALL", "CALL_KW", "CALL_FUNCTION_EX"):
        function = called(step, stack)[0][0]
    elif step.name == "BINARY_SUBSCR":
        function = declared(type(stack[-2][0]), "__getitem__")
    elif step.name == "BINARY_OP" and step.symbol in _METHODS:
        if isinstance(stack[-2][0], INERT):
            return None
        function = declared(type(stack[-2][0]), _METHODS[step.symbol])
    elif step.name == "LOAD_ATTR" and step.after == step.depth:
        function = declared(type(stack[-1][0]), step.argument)
        function = function.fget if type(function) is property else None
    else:
        return None
    return None if is_harmless(function) else python_code(function)


def _new_function() -> None:
    """Stands for a Python function that has just been defined."""


def subscripted(path: str, key: object) -> str:
    return f"{path}[{key!r}]" if is_key(key) else f"{path}[...]"


def _computed(symbol: str, left: Any, right: Any) -> Any:
    if type(left) is int and type(right) is int and symbol in _ARITHMETIC:
        try:
            return _ARITHMETIC[symbol](left, right)
        except (ArithmeticError, ValueError):  # the instruction is about to fail as well
            return UNKNOWN
    return HARMLESS if isinstance(left, INERT) and isinstance(right, INERT) else UNKNOWN

"""The arithmetic that a claims file may contain."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from maskproof.extraction.errors import InputError
from maskproof.extraction.table import MAX_BITS

MAX_LENGTH = 1000

_FUNCTIONS: dict[str, Callable[..., object]] = {
    "ceil": math.ceil,
    "floor": math.floor,
    "log2": math.log2,
    "min": min,
    "max": max,
}
_METHODS = ("bit_length", "bit_count")
# The operators that can make a value larger.
_GROWING = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Mod: operator.mod,  # of text
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
}


def _bounded(apply: Callable[[Any, Any], Any], a: object, b: object) -> object:
    """One operation on numbers of at most `MAX_BITS`, which therefore takes little time."""
    if not (isinstance(a, int | float) and isinstance(b, int | float)):
        raise TypeError("arithmetic is on numbers only")
    too_long = OverflowError(f"a number has at most {MAX_BITS:,} bits")
    if isinstance(a, int) and isinstance(b, int):
        if apply is operator.pow and (a.bit_length() - 1) * b > MAX_BITS and a and b > 0:
            raise too_long
        if apply is operator.lshift and a and b > MAX_BITS:
            raise too_long
    value = apply(a, b)
    if isinstance(value, int) and value.bit_length() > MAX_BITS:
        raise too_long
    return value


def sizes(shares: int | None, word: int | None) -> dict[str, int]:
    """The names that a formula knows: n shares and k bits."""
    return {name: size for name, size in (("n", shares), ("k", word)) if size is not None}


@dataclass(frozen=True)
class Formula:
    """A Python expression over numbers."""

    text: str

    def __post_init__(self) -> None:
        if len(self.text) > MAX_LENGTH:
            raise InputError(f"a formula has at most {MAX_LENGTH} characters")
        tree = None
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # the last: too nested
            tree = ast.parse(self.text.strip(), mode="eval")
        if tree is None:
            raise InputError(f"{self.text!r} is not a formula")
        for node in ast.walk(tree):
            attribute = isinstance(node, ast.Attribute) and node.attr not in _METHODS
            if attribute or isinstance(node, ast.JoinedStr):
                raise InputError(f"a formula is arithmetic, which {ast.unparse(node)!r} is not")

    def compiled(self) -> Callable[[Mapping[str, int]], int | float]:
        """A function from the values of the names to that of the formula."""
        import simpleeval  # type: ignore[import-untyped]

        evaluator = simpleeval.SimpleEval(functions=_FUNCTIONS)
        evaluator.operators |= {node: partial(_bounded, op) for node, op in _GROWING.items()}
        tree = evaluator.parse(self.text)

        def evaluate(names: Mapping[str, int]) -> int | float:
            evaluator.names = names
            try:
                value = evaluator.eval(self.text, tree)
            except simpleeval.NameNotDefined as error:
                known = ", ".join(names) or "none"
                cause = f"unknown name {error.name!r} in {self.text!r}; known names: {known}"
                raise InputError(cause) from error
            except Exception as error:
                raise InputError(f"cannot evaluate {self.text!r}: {error}") from error
            if not (isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))):
                raise InputError(f"{self.text!r} is not a number")
            return int(value) if isinstance(value, int) or value.is_integer() else value

        return evaluate

    def integer(self, names: Mapping[str, int]) -> int:
        """The formula's value, which must be whole."""
        value = self.compiled()(names)
        if not isinstance(value, int):
            raise InputError(f"{self.text!r} is {value}, not a whole number")
        return value

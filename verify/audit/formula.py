"""The arithmetic that a claims file may contain."""

import ast
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from maskproof.extraction.errors import InputError

MAX_LENGTH = 1000

_FUNCTIONS: dict[str, Callable[..., object]] = {
    "ceil": math.ceil,
    "floor": math.floor,
    "log2": math.log2,
    "min": min,
    "max": max,
}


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
        try:
            ast.parse(self.text.strip(), mode="eval")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise InputError(f"{self.text!r} is not a formula") from error

    def compiled(self) -> Callable[[Mapping[str, int]], int | float]:
        """A function from the values of the names to that of the formula."""
        import simpleeval  # type: ignore[import-untyped]

        evaluator = simpleeval.SimpleEval(functions=_FUNCTIONS)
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
            if not isinstance(value, int | float):
                raise InputError(f"{self.text!r} is not a number")
            return int(value) if isinstance(value, int) or value.is_integer() else value

        return evaluate

    def integer(self, names: Mapping[str, int]) -> int:
        """The formula's value, which must be whole."""
        value = self.compiled()(names)
        if not isinstance(value, int):
            raise InputError(f"{self.text!r} is {value}, not a whole number")
        return value

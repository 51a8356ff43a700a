"""Claims that a function in `maskproof.verify.claims` decides."""

import importlib
import inspect
import re
from collections.abc import Callable
from contextlib import ExitStack
from importlib.util import find_spec
from typing import TypeVar

from maskproof.extraction.errors import InputError
from maskproof.verify.audit.claim import Instance, Limits, Outcome

_Procedure = TypeVar("_Procedure", bound=Callable[..., Outcome])


def procedure(function: _Procedure) -> _Procedure:
    """Let claims name this function, as `MODULE.FUNCTION` within `maskproof.verify.claims`.

    It gets the claim's `shares`, `word` and arguments as keywords, and also `timeout` and `jobs` if
    it has parameters of those names.
    """
    function.__dict__["__procedure__"] = True
    return function


def _find(name: str) -> Callable[..., Outcome]:
    parts = re.fullmatch(r"([a-z]\w*)\.(\w+)", name)
    if parts and find_spec(module := f"maskproof.verify.claims.{parts[1]}"):
        function: Callable[..., Outcome] | None = vars(importlib.import_module(module)).get(
            parts[2]
        )
        if function is not None and hasattr(function, "__procedure__"):
            return function
    raise InputError(f"no built-in procedure is named {name!r}")


def decide(instance: Instance, limits: Limits) -> Outcome:
    """What the claim's procedure returns."""
    name = instance.claim.options["procedure"]
    function = _find(name)
    signature = inspect.signature(function)
    resources = {key: value for key, value in vars(limits).items() if key in signature.parameters}
    with ExitStack() as stack:
        keywords = {**instance.parameters, **instance.resolved_arguments(stack), **resources}
        try:
            signature.bind(**keywords)
        except TypeError as error:
            raise InputError(f"procedure {name}: {error}") from error
        try:
            return function(**keywords)
        except InputError:
            raise
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise InputError(f"procedure {name} cannot take these values: {error!r}") from error

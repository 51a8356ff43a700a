"""The functions of maskproof that a user may name as `maskproof.MODULE:FUNCTION`."""

import importlib
import inspect
import re
from collections.abc import Callable

# These modules only compute. The others run commands and write files.
_NAME = re.compile(r"(maskproof\.(?:reference(?:\.[a-z]\w*)+|verify\.claims\.unmasked)):(\w+)")

FORM = "maskproof.reference.MODULE:FUNCTION"


def package_function(target: str) -> Callable[..., object] | None:
    """A public gadget or specification, if the named module itself defines it."""
    parts = _NAME.fullmatch(target)
    if parts is None or parts[2].startswith("_"):
        return None
    module, name = parts.groups()
    try:
        function: Callable[..., object] | None = vars(importlib.import_module(module)).get(name)
    except ModuleNotFoundError as error:
        if f"{module}.".startswith(f"{error.name}."):
            return None
        raise
    if function is None or not inspect.isfunction(inspect.unwrap(function)):
        return None
    return function if function.__module__ == module else None

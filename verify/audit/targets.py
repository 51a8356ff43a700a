"""What a claims file may name. It runs its author's Python, gadgets and specifications only.

Otherwise a file with no code of its own could call any function of Python or of maskproof, such as
one that ends the audit early with status 0.
"""

import inspect
import re
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import function_named
from maskproof.verify.equivalence.named import FORM, package_function

_VERIFY = Path(__file__).resolve().parent.parent
_OFFERED = (_VERIFY.parent / "reference", _VERIFY / "claims")
_LIBRARIES = (
    _VERIFY,
    _VERIFY.parent / "extraction",
    *(Path(sysconfig.get_path(name)).resolve() for name in ("purelib", "platlib", "stdlib")),
)


def path_in(folder: Path, name: str) -> str:
    """A file, relative to the claims."""
    if "\0" in name:
        raise InputError(f"a file's name cannot hold a zero byte, as {name!r} does")
    return str(folder / name)


def target(folder: Path, name: str) -> str:
    """A built-in name or `maskproof.MODULE:FUNCTION` as it is, or else a file in `folder`."""
    if name.isidentifier():
        return name
    if re.match(r"maskproof(\.\w+)+(?<!\.py):", name):
        if package_function(name) is None:
            raise InputError(f"{name!r} is no gadget or specification of maskproof; give {FORM}")
        return name
    path = path_in(folder, name)
    if (file := _python_file(path)) and _is_foreign(file, folder):
        raise InputError(f"{file} belongs to a library; call it from a Python file of your own")
    return path


@contextmanager
def claimed_function(name: str) -> Iterator[Callable[..., object]]:
    """The function that `target` has named, unless its file merely imports it from a library."""
    if (function := package_function(name)) is not None:
        yield function
        return
    with function_named(name) as function:
        file, home = _python_file(name), _home(function)
        if file and (home is None or _is_foreign(home, Path(file).parent)):
            raise InputError(
                f"{name} is imported from a library; wrap it in a function of your own"
            )
        yield function


def require_own(name: str) -> None:
    """Apply the rule of `claimed_function` to a gadget or reference that is loaded elsewhere."""
    if _python_file(name):
        with claimed_function(name):
            pass


def _python_file(name: str) -> str | None:
    file = name if name.lower().endswith(".py") else name.rpartition(":")[0]
    return file if file.lower().endswith(".py") else None


def _home(function: Callable[..., object]) -> str | None:
    """The file that defines a function, if Python code in a file does."""
    function = inspect.unwrap(function)
    if isinstance(function, partial):
        return _home(function.func)
    routine = function if inspect.isroutine(function) else type(function).__call__
    code = getattr(routine, "__code__", None)
    return None if code is None or code.co_filename.startswith("<frozen") else code.co_filename


def _is_foreign(file: str, folder: Path) -> bool:
    """Whether a file is part of a library. An installed package may make claims about itself."""
    path, folder = Path(file).resolve(), folder.resolve()
    if any(path.is_relative_to(offered) for offered in _OFFERED):
        return False
    for library in _LIBRARIES:
        if path.is_relative_to(library):
            return not folder.is_relative_to(library / path.relative_to(library).parts[0])
    return False

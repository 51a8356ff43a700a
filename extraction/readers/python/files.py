"""Runs a user's Python file, for one of its functions."""

import inspect
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from types import ModuleType

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.files_read import note_read
from maskproof.extraction.readers.python.entropy import refusing_entropy
from maskproof.extraction.readers.python.symbol import blamed


@contextmanager
def function_in(file: str, name: str, remedy: str | None) -> Iterator[Callable[..., object]]:
    """With a `remedy` to advise, a file is refused if running it draws randomness."""
    with _module(file, remedy) as module:
        function = vars(module).get(name)
        if not callable(function) or inspect.isclass(function):
            own = [
                key
                for key, value in vars(module).items()
                if inspect.isfunction(value) and value.__module__ == module.__name__
            ]
            cause = f"no function {name!r}" if name else f"name a function, as in {file}:FUNCTION"
            raise InputError(f"{cause}; it defines {', '.join(own) or 'none'}", Position(file))
        yield function


@contextmanager
def _module(file: str, remedy: str | None) -> Iterator[ModuleType]:
    """Run a file. It and its neighbours are then forgotten, so that the next read is fresh."""
    try:
        text = Path(file).read_bytes()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read the file: {cause}", Position(file)) from error
    note_read(file, text)
    folder = Path(file).resolve().parent
    module = ModuleType("__gadget__")
    module.__file__ = file
    path, known, bytecode = sys.path[:], set(sys.modules), sys.dont_write_bytecode
    sys.path.insert(0, str(folder))
    sys.modules[module.__name__] = module
    sys.dont_write_bytecode = True
    try:
        # The file's own warning filters must not silence the notes about it.
        with redirect_stdout(sys.stderr), warnings.catch_warnings():
            watched = refusing_entropy(Position(file), loading=True, remedy=remedy or "")
            with blamed(Position(file)), watched if remedy else nullcontext():
                exec(compile(text, file, "exec", dont_inherit=True), vars(module))
            yield module
    finally:
        sys.path[:], sys.dont_write_bytecode = path, bytecode
        sys.path_importer_cache.pop(str(folder), None)
        sys.modules.pop(module.__name__, None)
        for name in set(sys.modules) - known:
            top = name.partition(".")[0]
            if top not in known and ((folder / f"{top}.py").exists() or (folder / top).is_dir()):
                neighbour = getattr(sys.modules.pop(name), "__file__", None)
                if neighbour and Path(neighbour).is_file():
                    note_read(neighbour, Path(neighbour).read_bytes())

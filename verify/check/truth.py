"""Keeps an answer from passing for `True`."""

from typing import ClassVar, NoReturn


class NoTruthValue:
    """A base for answers. An object is true by default, so `assert answer` could never fail."""

    _instead: ClassVar[str] = 'verdict == "holds"'

    def __bool__(self) -> NoReturn:
        raise TypeError(f"{type(self).__name__} has no truth value; test its .{self._instead}")

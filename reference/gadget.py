"""What a masked function declares about itself, so that it can be traced and checked."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Protocol, TypeVar

from maskproof.reference.word import Word

Sharing = list[Word]
"""The shares of one secret."""


class Rand(Protocol):
    """A source of fresh uniform words, as wide as the gadget's words unless told otherwise."""

    def __call__(self, width: int | None = None, /) -> Word: ...


@dataclass(frozen=True)
class Signature:
    """How to call a gadget. The fields are the arguments of `gadget`."""

    word: int = 32
    shares: int | Container[int] | None = None
    arithmetic: tuple[str, ...] = ()
    public: tuple[str, ...] = ()


_Function = TypeVar("_Function", bound=Callable[..., object])


def gadget(
    *,
    word: int = 32,
    shares: int | Container[int] | None = None,
    arithmetic: tuple[str, ...] = (),
    public: tuple[str, ...] = (),
) -> Callable[[_Function], _Function]:
    """Declare how a masked function is called, where the defaults do not fit.

    A parameter named `rand` gets a `Rand`, one with a default keeps it, and every other gets a
    `Sharing`. The function returns a sharing, or a list or tuple of sharings.

    Args:
        word: the width of its words when the caller names none.
        shares: its one share count, or the counts that it allows.
        arithmetic: the parameters whose shares add up to the secret modulo 2^word. Name
            "return" if the result's shares do.
        public: the parameters that get one public word in place of a sharing.
    """

    def declare(function: _Function) -> _Function:
        function.__dict__["__gadget__"] = Signature(word, shares, arithmetic, public)
        return function

    return declare


def signature_of(function: Callable[..., object]) -> Signature:
    """What `function` declared with `gadget`, or the defaults."""
    declared: Signature = getattr(function, "__gadget__", Signature())
    return declared

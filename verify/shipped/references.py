"""The Python gadget that a shipped one equals: the buffers that it needs, and what it computes."""

import inspect
from collections.abc import Callable, Iterable
from functools import cache
from itertools import repeat
from typing import Any

from maskproof.extraction.errors import InputError
from maskproof.reference import catalog
from maskproof.reference.gadget import signature_of
from maskproof.reference.word import Word


@cache
def gadget(reference: str) -> Callable[..., Any]:
    function = catalog.find(reference)
    if function is None:
        raise InputError(f"a table names the reference {reference!r}, which is no built-in gadget")
    return function


@cache
def buffers(reference: str) -> tuple[list[str], set[str]]:
    """The names of its operands in C, and which of those and of `c` are arithmetic sharings."""
    parameters = inspect.signature(gadget(reference)).parameters
    own = [name for name, p in parameters.items() if name != "rand" and p.default is p.empty]
    names = dict(zip(own, "ab"[: len(own)], strict=True))
    arithmetic = signature_of(gadget(reference)).arithmetic
    return [*names.values()], {"c" if name == "return" else names[name] for name in arithmetic}


@cache
def randoms(reference: str, shares: int) -> int:
    """The number of random words that one call takes."""
    return evaluate(reference, [[0] * shares] * len(buffers(reference)[0]), repeat(0))[1]


def evaluate(
    reference: str, sharings: Iterable[list[int]], tape: Iterable[int]
) -> tuple[list[int], int]:
    """The output shares, and the number of words drawn. All words have 32 bits."""
    words, drawn = iter(tape), 0

    def rand() -> Word:
        nonlocal drawn
        drawn += 1
        return Word(next(words), 32)

    function = gadget(reference)
    arguments = [[Word(share, 32) for share in sharing] for sharing in sharings]
    keywords = {"rand": rand} if "rand" in inspect.signature(function).parameters else {}
    return [int(share) for share in function(*arguments, **keywords)], drawn

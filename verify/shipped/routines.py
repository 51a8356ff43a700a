"""The table of routines, jasmin/routines.toml, and what each of them must compute."""

import inspect
import tomllib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Any, Protocol, TypeVar

import maskproof.jasmin
from maskproof.extraction.errors import InputError, suggestion
from maskproof.extraction.machine.targets import TARGETS as TARGETS
from maskproof.extraction.readers.python import describe_shares
from maskproof.reference import catalog
from maskproof.reference.gadget import Signature, signature_of
from maskproof.reference.word import Word

HOME = Path(maskproof.jasmin.__file__).resolve().parent
MAX_SHARES = 32
VARIANTS = ("plain", "hardened")

Buffer = list[int]
"""Memory as 32-bit numbers: all the lanes of word 0, then those of word 1, and so on."""


@dataclass(frozen=True)
class Routine:
    """One function of one target, at one share count."""

    name: str
    target: str
    shares: int
    reference: str  # a built-in gadget
    computes: str  # on the secrets a and b, in the syntax that C and Python share
    claim: str  # the property that the reference is meant to have, at full order
    sliced: bool  # whether a word holds all the shares of some bits
    departs: str  # why its intermediate values are not the reference's, if they are not
    variant: str = "plain"

    @property
    def stem(self) -> str:
        return f"{self.name}_n{self.shares}" + ("_hardened" if self.variant == "hardened" else "")

    @property
    def id(self) -> str:
        return f"{self.target}/{self.stem}"

    @property
    def symbol(self) -> str:
        return f"maskproof_{self.stem}"

    @property
    def probe(self) -> str:
        return "bit" if self.sliced else "word"

    @property
    def model(self) -> str:
        """The leakage model of its claim."""
        return TARGETS[self.target].model if self.variant == "hardened" else "value"

    @property
    def args(self) -> str:
        """Its arguments, as `maskproof check --args` takes them."""
        kinds = {"c": "out", "r": "rand"}
        buffers = {"c": self.shares} | self.inputs
        return ",".join(
            f"{name}={kinds.get(name, 'in')}[{words}]" + ":arith" * (name in self.arithmetic)
            for name, words in buffers.items()
        )

    @property
    def lanes(self) -> int:
        return TARGETS[self.target].lanes

    @property
    def randoms(self) -> int:
        """The number of random words that one call takes."""
        return _randoms(self.reference, self.shares)

    @property
    def operands(self) -> tuple[str, ...]:
        return ("a", "b")[: len(_operands(self.reference))]

    @property
    def inputs(self) -> dict[str, int]:
        """The words in each buffer that it reads, in the order of the arguments after `c`."""
        tape = {"r": self.randoms} if self.randoms else {}
        return dict.fromkeys(self.operands, self.shares) | tape

    @property
    def arithmetic(self) -> set[str]:
        """The buffers whose shares add up to the secret."""
        names = dict(zip(_operands(self.reference), self.operands, strict=True)) | {"return": "c"}
        return {names[name] for name in _signature(self.reference).arithmetic}

    @property
    def path(self) -> Path:
        """Where its assembly is, if it ships."""
        return HOME / "dist" / f"{self.id}.s"


@cache
def shipped() -> tuple[Routine, ...]:
    """Every routine of the table."""
    table = tomllib.loads((HOME / "routines.toml").read_text(encoding="utf-8"))
    return tuple(
        Routine(
            name,
            target,
            shares,
            row.get("reference", name),
            row["computes"],
            row["property"],
            row.get("sliced", False),
            row.get("departs", ""),
            variant,
        )
        for target in TARGETS
        for variant in VARIANTS
        for name, row in table.items()
        if target in row.get("targets", TARGETS)
        for shares in (row.get("shares", [2]) if variant == "plain" else row.get(variant, []))
    )


def matching(pattern: str) -> list[Routine]:
    """The routine with this id, or those whose ids begin with it. `*` and `?` are wildcards."""
    return select(shipped(), pattern)


class _Named(Protocol):
    @property
    def id(self) -> str: ...


_Each = TypeVar("_Each", bound=_Named)


def select(among: Sequence[_Each], pattern: str) -> list[_Each]:
    """`matching`, among these routines or ciphers."""
    for ending in "", "*":
        if found := [each for each in among if fnmatchcase(each.id, pattern.lower() + ending)]:
            return found
    raise InputError(f"no routine matches {pattern!r}; ids are like {among[0].id}")


def find(name: str, target: str, shares: int | None = None, variant: str = "plain") -> Routine:
    """A shipped routine, or a plain one at any share count that its reference allows."""
    if variant not in VARIANTS:
        raise InputError(f"no variant {variant!r}; choose from {', '.join(VARIANTS)}")
    if target not in TARGETS:
        raise InputError(f"no target {target!r}; choose from {', '.join(TARGETS)}")
    known = [each for each in shipped() if each.target == target]
    sizes = [each for each in known if each.name == name]
    if not sizes:
        hint = suggestion(name, {each.name for each in known}) or "; see `maskproof list`"
        raise InputError(f"no routine {name!r} for {target}{hint}")
    sizes = [each for each in sizes if each.variant == variant]
    if not sizes:
        others = dict.fromkeys(each.name for each in known if each.variant == variant)
        raise InputError(f"{name} has no {variant} variant; these have: {', '.join(others)}")
    counts = [each.shares for each in sizes]
    # Where registers must be cleared depends on the size, so only sizes that were checked exist.
    if variant == "hardened" and shares not in (None, *counts):
        listed = ", ".join(map(str, counts))
        raise InputError(f"hardened {name} ships with {listed} shares, not {shares}")
    if shares is None:
        if len(sizes) > 1:
            raise InputError(f"{name} needs a share count: give --shares N")
        return sizes[0]
    if not 2 <= shares <= MAX_SHARES:
        raise InputError(f"a routine has 2 to {MAX_SHARES} shares, not {shares}")
    declared = _signature(sizes[0].reference)
    allowed = {declared.shares} if isinstance(declared.shares, int) else declared.shares
    if allowed is not None and shares not in allowed:
        raise InputError(f"{name} takes {describe_shares(declared)} shares, not {shares}")
    return replace(sizes[0], shares=shares)


def expected(routine: Routine, inputs: Sequence[Buffer]) -> Buffer:
    """What the Python reference leaves in `c`, given the other buffers."""
    count, lanes = len(routine.operands), routine.lanes
    result = [0] * routine.shares * lanes
    for lane in range(lanes):
        buffers = [buffer[lane::lanes] for buffer in inputs]
        sharings = [_unsliced(x) if routine.sliced else x for x in buffers[:count]]
        c = _evaluate(routine.reference, sharings, buffers[count] if routine.randoms else ())[0]
        result[lane::lanes] = _sliced(c) if routine.sliced else c
    return result


def _sliced(shares: list[int]) -> list[int]:
    """With the words laid end to end, bit `k * n + i` is bit k of share i."""
    n = len(shares)
    bits = sum((shares[i] >> k & 1) << k * n + i for i in range(n) for k in range(32))
    return [bits >> 32 * word & 0xFFFFFFFF for word in range(n)]


def _unsliced(words: list[int]) -> list[int]:
    n = len(words)
    bits = sum(word << 32 * index for index, word in enumerate(words))
    return [sum((bits >> k * n + i & 1) << k for k in range(32)) for i in range(n)]


def _evaluate(
    reference: str, sharings: Iterable[list[int]], tape: Iterable[int]
) -> tuple[list[int], int]:
    """The output shares, and the number of words drawn."""
    words, drawn = iter(tape), 0

    def rand() -> Word:
        nonlocal drawn
        drawn += 1
        return Word(next(words), 32)

    function = _gadget(reference)
    arguments = [[Word(share, 32) for share in sharing] for sharing in sharings]
    keywords = {"rand": rand} if "rand" in inspect.signature(function).parameters else {}
    return [int(share) for share in function(*arguments, **keywords)], drawn


@cache
def _randoms(reference: str, shares: int) -> int:
    return _evaluate(reference, [[0] * shares] * len(_operands(reference)), repeat(0))[1]


@cache
def _operands(reference: str) -> list[str]:
    parameters = inspect.signature(_gadget(reference)).parameters
    return [name for name, p in parameters.items() if name != "rand" and p.default is p.empty]


def _signature(reference: str) -> Signature:
    return signature_of(_gadget(reference))


@cache
def _gadget(name: str) -> Callable[..., Any]:
    function = catalog.find(name)
    if function is None:
        raise InputError(f"routines.toml names {name!r}, which is no built-in gadget")
    return function

"""The tables of ciphers, jasmin/ciphers/*.toml. docs/cipher-assembly.md explains their keys."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from simpleeval import NameNotDefined, simple_eval  # type: ignore[import-untyped]

from maskproof.extraction.errors import InputError, Position, suggestion
from maskproof.extraction.machine.targets import TARGETS
from maskproof.verify.shipped import routines
from maskproof.verify.shipped.routines import HOME

VARIANTS = (*routines.VARIANTS, "unmasked")
ROLES = ("out", "in", "public", "int", "rand")
"""In the order in which a function takes them."""
_MAX_ARGUMENTS = 4  # Jasmin passes none on the stack, and ARM has four registers for them


@dataclass(frozen=True)
class Argument:
    """A buffer or an integer."""

    name: str
    role: str
    holds: str
    bits: int  # of one word
    size: str  # in words, from N and the integer arguments; for `in` and `out`, before sharing
    shares: int  # 1 unless it is shared
    stride: int  # the words of one share that lie together
    raw: bool = False  # Jasmin takes it as an address, though its length is fixed
    parts: int = 1  # of a random word, each of which the check takes for a word of its own

    def words(self, count: int, /, **integers: int) -> int:
        """The length of the buffer, in a cipher of `count` shares."""
        return int(simple_eval(self.size, names={"N": count, **integers})) * self.shares


class Published(NamedTuple):
    """What a paper reports for the same job."""

    source: str
    unit: str  # "slowdown" or "random bytes"; on ARM also "cycles", "instructions", "code bytes"
    figure: float


@dataclass(frozen=True)
class Function:
    """One exported function."""

    name: str
    symbol: str
    does: str
    shares: int
    arguments: tuple[Argument, ...]
    samples: tuple[tuple[str, int], ...]  # the integers at which it is costed and checked
    published: Published | None
    also_published: tuple[Published, ...] = ()  # in other units

    def fixed_words(self, argument: Argument) -> int | None:
        """The length of a buffer, or None if that depends on an integer argument."""
        try:
            return None if argument.role == "int" else argument.words(self.shares)
        except NameNotDefined:
            return None

    def words(self, argument: Argument, integers: Mapping[str, int] | None = None) -> int:
        return argument.words(self.shares, **{**dict(self.samples), **(integers or {})})

    def bytes(self, argument: Argument, integers: Mapping[str, int] | None = None) -> int:
        return self.words(argument, integers) * argument.bits // 8

    @property
    def outputs(self) -> list[Argument]:
        return [each for each in self.arguments if each.role == "out"]

    @property
    def tape(self) -> Argument | None:
        return next((each for each in self.arguments if each.role == "rand"), None)

    @property
    def randoms(self) -> int:
        """The number of random words that one call takes."""
        return self.words(self.tape) if self.tape else 0

    @property
    def args(self) -> str:
        """Its arguments, as `maskproof check --args` takes them."""
        return ",".join(f"{each.name}={self.described(each)}" for each in self.arguments)

    def described(self, argument: Argument) -> str:
        if argument.role == "int":
            return str(dict(self.samples)[argument.name])
        words, n = self.words(argument), argument.shares
        shape, stride = f"[{words}]", argument.stride
        if argument.role in ("in", "out"):
            shape = f"[{words // n // stride}][{n}s]" + (f"[{stride}]" if stride > 1 else "")
        if argument.role == "rand":
            return f"rand[{words * argument.parts}]:u{argument.bits // argument.parts}"
        return f"{argument.role}{shape}:u{argument.bits}"


@dataclass(frozen=True)
class Cipher:
    """One file of assembly: the functions of a cipher for one target, share count and variant."""

    name: str
    target: str
    shares: int  # 1 if it is unmasked
    variant: str
    family: str  # the name of its table, and of its module in `families`
    summary: str
    layout: str
    claim: str
    probe: str
    caveat: str  # what else its claim needs or leaves out
    instances: int  # the blocks or states that one call processes
    source: str
    baseline: str  # the cipher whose unmasked variant it is compared with
    example: str  # a template of C statements
    parameters: tuple[tuple[str, int], ...]
    functions: tuple[Function, ...]
    safety: str = ""  # the safety checker's configuration in JSON, if not the usual one

    @property
    def stem(self) -> str:
        return self.name + _suffix(self.shares, self.variant)

    @property
    def id(self) -> str:
        return f"{self.target}/{self.stem}"

    @property
    def symbol(self) -> str:
        """What the names of its emitted files begin with."""
        return f"maskproof_{self.stem}"

    @property
    def model(self) -> str:
        return TARGETS[self.target].model if self.variant == "hardened" else "value"

    @property
    def path(self) -> Path:
        return HOME / "dist" / f"{self.id}.s"

    def function(self, name: str) -> Function:
        for each in self.functions:
            if each.name == name:
                return each
        names = ", ".join(each.name for each in self.functions)
        raise InputError(f"{self.name} has no function {name!r}; it has {names}")


@cache
def shipped() -> tuple[Cipher, ...]:
    """Every cipher of every table."""
    return tuple(each for path in sorted(HOME.glob("ciphers/*.toml")) for each in read(path))


def read(path: Path) -> list[Cipher]:
    """The ciphers of one table."""
    try:
        return list(_ciphers(path.stem, tomllib.loads(path.read_text(encoding="utf-8-sig"))))
    except KeyError as error:
        raise InputError(f"the key {error} is missing", Position(str(path))) from error
    except ValueError as error:
        raise InputError(str(error), Position(str(path))) from error


def names() -> set[str]:
    return {each.name for each in shipped()}


def find(name: str, target: str, shares: int | None = None, variant: str = "plain") -> Cipher:
    """A shipped cipher. `shares` may be left out where only one count ships."""
    if name not in names():
        hint = suggestion(name, names()) or f"; choose from {', '.join(sorted(names()))}"
        raise InputError(f"no cipher {name!r}{hint}")
    found = [each for each in shipped() if each.name == name]
    for key, wanted in ("target", target), ("variant", variant), ("shares", shares):
        offered = dict.fromkeys(getattr(each, key) for each in found)
        choices = ", ".join(map(str, offered))
        if wanted is None and len(offered) > 1:
            raise InputError(f"{name} needs a share count: give --shares with one of {choices}")
        if wanted is not None and wanted not in offered:
            there = f"{name} on {target}"
            which = {"target": name, "variant": there, "shares": f"{variant} {there}"}[key]
            raise InputError(f"{which} ships with {key} {choices}, not {wanted}")
        found = [each for each in found if wanted in (None, getattr(each, key))]
    return found[0]


def _suffix(shares: int, variant: str) -> str:
    endings = {"plain": f"_n{shares}", "hardened": f"_n{shares}_hardened", "unmasked": "_unmasked"}
    return endings[variant]


def _merged(*tables: Mapping[str, Any]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for table in tables:
        for key, value in table.items():
            nested = isinstance(value, dict) and key in result
            result[key] = _merged(result[key], value) if nested else value
    return result


def _ciphers(family: str, tables: dict[str, Any]) -> Iterator[Cipher]:
    for name, own in tables.items():
        general = _merged(tables[own["like"]], own) if "like" in own else own
        for target, variants in own.get("ships", general["ships"]).items():
            for variant, counts in variants.items():
                if target not in TARGETS or variant not in VARIANTS:
                    raise ValueError(f"{name} ships as {target}.{variant}, which does not exist")
                local = general.get(target, {})
                row = _merged(general, local, general.get(variant, {}), local.get(variant, {}))
                yield from (_cipher(family, name, target, n, variant, row) for n in counts)


def _cipher(
    family: str, name: str, target: str, shares: int, variant: str, row: dict[str, Any]
) -> Cipher:
    row = {"bits": 32 * TARGETS[target].lanes} | row
    functions = []
    for function, table in row["functions"].items():
        stem = name if len(row["functions"]) == 1 else f"{name}_{function}"
        symbol = f"maskproof_{stem}{_suffix(shares, variant)}"
        functions.append(_function(function, symbol, shares, table, row["bits"]))
    parameters = row.get("parameters", {})
    return Cipher(
        name=name,
        target=target,
        shares=shares,
        variant=variant,
        family=family,
        summary=row["summary"],
        layout=row["layout"],
        claim=row["property"],
        probe=row.get("probe", "word"),
        caveat=row.get("caveat", ""),
        instances=row.get("instances", TARGETS[target].lanes),
        source=row.get("source", name + ("" if variant == "plain" else f"_{variant}")),
        baseline=row.get("baseline", name),
        example=row["example"],
        parameters=tuple(
            (key, int(simple_eval(str(value), names={"N": shares})))
            for key, value in parameters.items()
        ),
        functions=tuple(functions),
        safety=json.dumps(row["safety"]) if "safety" in row else "",
    )


def _function(name: str, symbol: str, shares: int, table: dict[str, Any], bits: int) -> Function:
    arguments, samples = [], []
    for key, row in table.items():
        if key in ("does", "published", "also_published"):
            continue
        role, size = row["role"], str(row.get("words", 0))
        if role == "int":
            samples.append((key, row["sample"]))
        # The unmasked variant takes no random words, and `words = 0` removes any other buffer.
        elif size == "0" or (role == "rand" and shares == 1):
            continue
        count = shares if role in ("in", "out") else 1
        holds, stride = row.get("holds", ""), row.get("stride", 1)
        shape = row.get("bits", bits), size, count, stride
        raw, parts = row.get("raw", False), row.get("parts", 1)
        arguments.append(Argument(key, role, holds, *shape, raw, parts))
    roles = [each.role for each in arguments]
    if not set(roles) <= set(ROLES) or len(roles) > _MAX_ARGUMENTS or "out" not in roles:
        raise ValueError(f"{name} needs an output, and up to {_MAX_ARGUMENTS} of {ROLES}")
    arguments.sort(key=lambda each: ROLES.index(each.role))
    paper = table.get("published", {})
    figure = paper.get(str(shares))
    if isinstance(figure, dict):  # this share count has a paper of its own
        paper, figure = figure, figure["figure"]
    published = Published(paper["source"], paper["unit"], figure) if figure else None
    others = tuple(
        Published(each["source"], each["unit"], each[str(shares)])
        for each in table.get("also_published", ())
        if str(shares) in each
    )
    return Function(
        name, symbol, table["does"], shares, tuple(arguments), tuple(samples), published, others
    )

"""Read a claims file, and expand each claim into its instances."""

import itertools
import math
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from maskproof.extraction.errors import InputError
from maskproof.extraction.leakage import MODELS, PROBES, find_model
from maskproof.extraction.machine.targets import SUFFIXES, TARGETS, Machine
from maskproof.extraction.table import Table, boolean, one_of, positive, read_table, several, text
from maskproof.verify.audit.claim import Claim, GadgetName, Instance
from maskproof.verify.audit.counts import FIGURES, OPERATIONS
from maskproof.verify.audit.formula import Formula
from maskproof.verify.audit.targets import path_in, target
from maskproof.verify.audit.theorem import read_theorem
from maskproof.verify.check import PROPERTIES

SCHEMA = 2
MAX_INSTANCES = 10_000

_COMMON_KEYS = ("id", "kind", "paper", "source", "statement", "verdict", "repair", "remark", "full")
_SIZES = ("shares", "word", "arguments")
_EXPECTATIONS = ("computes", "specification", "equals")
_PARAMETERS = {
    "security": (*_SIZES, "routine", "property", "order", "model", "probe"),
    "correctness": (*_SIZES, "routine"),
    "counts": _SIZES,
    "procedure": _SIZES,
}
_OWN_KEYS = {
    "security": ("gadget", *Machine._fields, "theorem"),
    "correctness": ("gadget", *Machine._fields, *_EXPECTATIONS, "theorem"),
    "counts": ("gadget", "counts", "at_most", "fold_nots", "ignore"),
    "procedure": ("procedure", "theorem"),
}
_ARGUMENT = "arguments."

_Grid = dict[str, list[tuple[str, Any]]]
"""For each parameter, its values, each with the way that it is written in a label."""


def read_claims(path: str | Path, *, full: bool = False) -> list[Instance]:
    """The instances of the claims in a TOML file. `full` adds the larger ones.

    Raises:
        InputError: with the file, the line and the cause.
    """
    top = read_table(path, SCHEMA, "claim")
    top.allow(("schema", "paper", "claim"), "a claims file")
    paper = top.get("paper", text, "")
    instances: list[Instance] = []
    ids = set()
    for table in top.tables("claim"):
        claim = _claim(table, paper, Path(path).parent, top.values["schema"])
        if claim.id in ids:
            table.fail(f"an earlier claim has the id {claim.id!r}", "id")
        ids.add(claim.id)
        instances += _instances(claim, table, Path(path).parent, full)
    return instances


def _claim(table: Table, paper: str, folder: Path, schema: int) -> Claim:
    kind = table.get("kind", one_of(_OWN_KEYS), "")
    kinds = [kind] if kind else list(_OWN_KEYS)
    keys = [key for name in kinds for key in (*_OWN_KEYS[name], *_PARAMETERS[name])]
    table.allow(dict.fromkeys([*_COMMON_KEYS, *keys]), f"a {kind} claim" if kind else "a claim")
    named = kind != "procedure" and "routine" not in table.values
    return Claim(
        id=table.need("id", _identifier),
        kind=table.need("kind", text),
        paper=table.get("paper", text, paper),
        source=table.get("source", text, ""),
        statement=table.need("statement", text),
        verdict=table.need("verdict", one_of(("holds", "broken"))),
        position=table.position(),
        gadget=table.need("gadget", partial(target, folder)) if named else "",
        repair=table.get("repair", text, ""),
        remark=table.get("remark", text, ""),
        theorem=read_theorem(table),
        options=_options(kind, table, folder),
        machine=_machine(table),
        schema=schema,
    )


def _is_machine_code(table: Table) -> bool:
    suffix = Path(str(table.values.get("gadget", ""))).suffix.lower()
    return "routine" in table.values or suffix in SUFFIXES


def _machine(table: Table) -> Machine | None:
    unwanted: tuple[str, ...]
    machine = None
    if "routine" in table.values:
        unwanted, why = ("gadget", *Machine._fields, *_SIZES), "a routine has its own"
    elif _is_machine_code(table):
        processor = table.get("target", one_of(TARGETS), None)
        return Machine(processor, table.get("function", text, None), table.need("args", text))
    elif str(table.values.get("gadget", "")).lower().endswith(".mv"):
        unwanted, why = ("target", "args"), f"only a gadget in {', '.join(SUFFIXES)} takes it"
        machine = Machine(None, table.get("function", text, None), None)
    else:
        unwanted, why = Machine._fields, f"only a gadget in {', '.join(SUFFIXES)} takes it"
    for key in unwanted:
        if key in table.values:
            table.fail(f"{key}: {why}", key)
    return machine


def _options(kind: str, table: Table, folder: Path) -> dict[str, Any]:
    if kind == "correctness":
        given = [key for key in _EXPECTATIONS if key in table.values]
        if len(given) > 1 or not (given or "routine" in table.values):
            table.fail("a correctness claim has either 'computes' or 'specification' or 'equals'")
        if given not in ([], ["equals"]) and _is_machine_code(table):
            table.fail("machine code is compared by 'equals', which names a function", given[0])
        return {
            "equals": table.get("equals", partial(target, folder), ""),
            "computes": table.get("computes", several(lambda value: Formula(text(value))), ()),
            "specification": table.get("specification", partial(target, folder), ""),
        }
    if kind == "counts":
        figures = {}
        for key in ("counts", "at_most"):
            inner = table.table(key)
            inner.allow(FIGURES, key)
            figures[key] = {name: inner.need(name, _figure) for name in inner.values}
        if not any(figures.values()):
            table.fail("a counts claim needs a figure in 'counts' or 'at_most'")
        return {
            **figures,
            "fold_nots": table.get("fold_nots", boolean, False),
            "ignore": table.get("ignore", several(one_of(OPERATIONS)), ()),
        }
    if kind == "procedure":
        return {"procedure": table.need("procedure", text)}
    if "routine" not in table.values:
        table.need("property", lambda value: value)
    return {}


def _identifier(value: object) -> str:
    if not re.fullmatch(r"\w[\w.+-]*", name := text(value)):
        raise InputError(f"expected letters, digits and . + - _, not {name!r}")
    return name


def _figure(value: object) -> Formula:
    if type(value) is int and value >= 0:
        return Formula(str(value))
    if not isinstance(value, str):
        raise InputError(f"expected a whole number or a formula in quotes, not {value!r}")
    if "^" in value:
        raise InputError(f"write powers with **, not with ^ as in {value!r}")
    return Formula(value)


def _argument(folder: Path, value: object) -> tuple[str, object]:
    match value:
        case bool():
            return str(value).lower(), value
        case int() | str():
            return str(value), value
        case {"formula": formula, **others} if not others:
            return str(formula), _figure(formula)
        case {"gadget": gadget, **others} if not others:
            return str(gadget), GadgetName(target(folder, gadget))
    forms = "a whole number, text, true, false, {formula = ...} or {gadget = ...}"
    raise InputError(f"expected {forms}, not {value!r}")


def _model(folder: Path, value: object) -> str:
    if not str(value).lower().endswith(".toml"):
        return one_of([*MODELS, "x.toml"])(value)
    try:
        find_model(file := path_in(folder, value))
    except InputError as error:
        raise InputError(str(error)) from error  # with the place in the model's own file
    return file


_CONVERTERS: dict[str, Callable[[Any], object]] = {
    "routine": text,
    "shares": positive,
    "word": positive,
    "property": one_of(PROPERTIES),
    "order": lambda value: _figure(value) if isinstance(value, str) else positive(value),
    "model": text,
    "probe": one_of(PROBES),
}


def _grid(table: Table, folder: Path) -> tuple[_Grid, set[str]]:
    """The parameters that a table sets, and those of them that it gives as lists."""

    def spelt(key: str, value: object) -> tuple[str, object]:
        return str(value), _model(folder, value) if key == "model" else _CONVERTERS[key](value)

    arguments = table.table("arguments")
    grid = {
        key: table.need(key, several(partial(spelt, key)))
        for key in _CONVERTERS
        if key in table.values
    }
    for name in arguments.values:
        grid[_ARGUMENT + name] = arguments.need(name, several(partial(_argument, folder)))
    written = {**table.values, **{_ARGUMENT + name: v for name, v in arguments.values.items()}}
    return grid, {key for key in grid if isinstance(written[key], list)}


def _instances(claim: Claim, table: Table, folder: Path, full: bool) -> list[Instance]:
    grid, varying = _grid(table, folder)
    grids = [grid]
    if isinstance(table.values.get("full", False), bool):
        grids = [grid] if full or not table.values.get("full") else []
    else:
        larger = table.table("full")
        larger.allow(_PARAMETERS[claim.kind], "full")
        changes, _ = _grid(larger, folder)
        varying |= set(changes)
        grids += [grid | changes] if full else []
    instances: dict[str, Instance] = {}
    for choices in grids:
        if math.prod(map(len, choices.values())) > MAX_INSTANCES:
            table.fail(f"this claim has more than {MAX_INSTANCES:,} instances")
        for combination in itertools.product(*choices.values()):
            chosen = dict(zip(choices, combination, strict=True))
            label = ",".join(
                f"{key.removeprefix(_ARGUMENT)}={spelling}"
                for key, (spelling, _) in chosen.items()
                if key in varying
            )
            values = {
                key.removeprefix(_ARGUMENT): v for key, (_, v) in chosen.items() if "." in key
            }
            parameters = {key: value for key, (_, value) in chosen.items() if "." not in key}
            instances[label] = Instance(claim, label, parameters, values)
    return list(instances.values())

"""Leakage models as data. docs/machine-models.md describes the files."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.targets import TARGETS
from maskproof.extraction.table import Table, one_of, read_table, several, text

__all__ = ["MODELS", "Effect", "Model", "default_model", "find_model"]

SCHEMA = 1
MAX_EFFECTS = 64
PLACES = ("register", "memory", "flags")
# What one instruction puts on one latch arrives in this order.
FEEDS = (
    *("alu.first", "alu.second", "alu.third", "alu.old", "alu.result"),
    *("load.base", "load.index", "load.old", "load.data", "load.result"),
    *("store.base", "store.index", "store.old", "store.register", "store.data"),
)
# The x86 lifter does not record these, nor the forms by which rules choose instructions.
_ARM_FEEDS = ("load.old", "load.result", "store.register")


@dataclass(frozen=True)
class Rule:
    """What a latch takes from certain instructions, in place of its usual feeds."""

    mnemonics: tuple[str, ...]
    takes: tuple[str, ...]  # of `FEEDS`
    size: int | None = None  # only the encodings of this many bytes
    registers: int | None = None  # only the forms with this many operand or address registers


@dataclass(frozen=True)
class Effect:
    """One way in which a processor shows values to a probe."""

    name: str
    kind: str  # "value", "overwrite", "latch" or "joint"
    on: tuple[str, ...]  # of `PLACES`; for a latch of `FEEDS`; for a joint, the names of latches
    source: str = ""  # where it is published
    rules: tuple[Rule, ...] = ()  # of a latch; the first that fits applies


@dataclass(frozen=True)
class Model:
    """What a probe sees besides, or in place of, one value."""

    glitches: bool = False  # all stable values that feed the wire
    overwrites: bool = False  # the value that the wire's variable held before
    effects: tuple[Effect, ...] = field(default=(), compare=False)  # on machine code
    targets: tuple[str, ...] = ()  # if any, it is for their machine code alone


MODELS: dict[str, Model] = {}


def find_model(model: str | os.PathLike[str]) -> Model:
    """The model of this name in `MODELS`, or the one in this `.toml` file.

    Raises:
        InputError: with the file, the line and the cause.
    """
    name = os.fspath(model)
    if name in MODELS:
        return MODELS[name]
    if not name.lower().endswith(".toml"):
        choices = ", ".join(MODELS)
        raise InputError(f"no leakage model {name!r}; choose from {choices}, or give a .toml file")
    return _read(name)


def default_model(circuit: Circuit) -> str:
    """The model of a question that names none: for machine code, that of its processor."""
    return TARGETS[circuit.run.target].model if circuit.run else "value"


def model_for(circuit: Circuit, name: str) -> Model:
    """`find_model`, which also refuses a model that says nothing about this kind of code."""
    model, run = find_model(name), circuit.run
    if run and model.glitches:
        choices = ", ".join(
            other
            for other, each in MODELS.items()
            if not each.glitches and run.target in (each.targets or TARGETS)
        )
        cause = f"is for circuits, but {circuit.name} is machine code; choose from {choices}"
    elif model.targets and not (run and run.target in model.targets):
        what = f"is for {run.target}" if run else "is a circuit"
        cause = f"is for {' or '.join(model.targets)} machine code, but {circuit.name} {what}"
        cause += "; the transition model has its overwrites"
    elif model.overwrites and not run and not circuit.overwrites_known:
        cause = f"needs {circuit.name} to be traced with variables=True"
    else:
        return model
    raise InputError(f"the {name} model {cause}", circuit.position)


def _read(file: str | Path) -> Model:
    top = read_table(file, SCHEMA, "effect")
    top.allow(("schema", "description", "extends", "targets", "effect"), "a model file")
    top.get("description", text, "")
    choices = [name for name, model in MODELS.items() if not model.glitches]
    names = top.get("extends", several(one_of(choices)), ["value"])
    bases = [MODELS.get(name, Model()) for name in names]
    inherited = list(dict.fromkeys(effect for base in bases for effect in base.effects))
    own: list[Effect] = []
    for table in top.tables("effect"):
        effect = _effect(table, [*inherited, *own])
        if any(effect.name == other.name for other in own):
            table.fail(f"the model already has an effect named {effect.name!r}", "name")
        if len(own) == MAX_EFFECTS:
            table.fail(f"a model file has at most {MAX_EFFECTS} effects")
        own.append(effect)
    effects = tuple(dict.fromkeys([*inherited, *own]))
    possible = [t for t in TARGETS if all(t in (base.targets or TARGETS) for base in bases)]
    if any(effect.rules or set(effect.on) & set(_ARM_FEEDS) for effect in own):
        possible = ["armv7m"]
    latches = any(effect.kind == "latch" for effect in effects)
    targets = top.get("targets", several(one_of(possible)), possible if latches else [])
    # A circuit's variables count as registers.
    overwrites = any(effect.kind == "overwrite" and "register" in effect.on for effect in effects)
    return Model(False, overwrites, effects, tuple(targets))


def _effect(table: Table, earlier: list[Effect]) -> Effect:
    latches = [effect.name for effect in earlier if effect.kind == "latch"]
    lists = {
        "value": ("places", PLACES),
        "overwrite": ("places", PLACES),
        "latch": ("takes", FEEDS),
        "joint": ("latches", latches),
    }
    kind = table.need("kind", one_of(lists))
    key, choices = lists[kind]
    optional = ["source", "rule"] if kind == "latch" else ["source"]
    table.allow(("name", "kind", key, *optional), f"an effect of kind {kind}")
    on = tuple(dict.fromkeys(table.need(key, several(one_of(choices)))))
    rules = tuple(map(_rule, table.tables("rule"))) if "rule" in table.values else ()
    return Effect(table.need("name", text), kind, on, table.get("source", text, ""), rules)


def _rule(table: Table) -> Rule:
    table.allow(("instructions", "bytes", "registers", "takes"), "a rule")
    takes_nothing = table.values.get("takes") == []
    return Rule(
        tuple(table.need("instructions", several(_mnemonic))),
        () if takes_nothing else tuple(table.need("takes", several(one_of(FEEDS)))),
        table.get("bytes", _number_in(2, 4), None),
        table.get("registers", _number_in(0, 1, 2, 3, 4), None),
    )


def _mnemonic(value: object) -> str:
    # The built-in files are read at every start, and a test checks their names.
    if "cortex-m" not in MODELS:
        return text(value)
    from maskproof.extraction.machine.isa.thumb import FORMS

    return one_of(sorted(FORMS))(value)


def _number_in(*choices: int) -> Callable[[object], int]:
    def convert(value: object) -> int:
        if type(value) is not int or value not in choices:
            raise InputError(f"expected one of {', '.join(map(str, choices))}, not {value!r}")
        return value

    return convert


for _name in ("value", "transition"):
    MODELS[_name] = _read(Path(__file__).with_name(f"{_name}.toml"))
MODELS["glitch"] = Model(glitches=True)
MODELS["glitch+transition"] = Model(glitches=True, overwrites=True)
for _name in ("cortex-m3", "cortex-m0plus", "cortex-m"):
    MODELS[_name] = _read(Path(__file__).with_name(f"{_name}.toml"))

"""Leakage models as data. docs/machine-models.md describes the files."""

import os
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
FEEDS = (
    *("alu.first", "alu.second", "alu.third", "alu.result"),
    *("load.base", "load.index", "load.data"),
    *("store.base", "store.index", "store.data"),
)

_OWN_KEY = {
    "value": ("places", PLACES),
    "overwrite": ("places", PLACES),
    "latch": ("takes", FEEDS),
}


@dataclass(frozen=True)
class Effect:
    """One way in which a processor shows values to a probe."""

    name: str
    kind: str  # "value", "overwrite" or "latch"
    on: tuple[str, ...]  # of `PLACES`, or for a latch of `FEEDS`
    source: str = ""  # where it is published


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
        choices = (
            "value, transition or cortex-m" if run.target == "armv7m" else "value or transition"
        )
        cause = f"is for circuits, but {circuit.name} is machine code; choose {choices}"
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
    bases = [name for name, model in MODELS.items() if not model.glitches]
    base = MODELS.get(top.get("extends", one_of(bases), "value"), Model())
    effects = list(base.effects)
    for table in top.tables("effect"):
        effect = _effect(table)
        if any(effect.name == other.name for other in effects):
            table.fail(f"the model already has an effect named {effect.name!r}", "name")
        if len(effects) == MAX_EFFECTS:
            table.fail(f"a model has at most {MAX_EFFECTS} effects")
        effects.append(effect)
    latches = any(effect.kind == "latch" for effect in effects)
    default = base.targets or (tuple(TARGETS) if latches else ())
    targets = top.get("targets", several(one_of(base.targets or TARGETS)), default)
    # A circuit's variables count as registers.
    overwrites = any(effect.kind == "overwrite" and "register" in effect.on for effect in effects)
    return Model(False, overwrites, tuple(effects), tuple(targets))


def _effect(table: Table) -> Effect:
    kind = table.need("kind", one_of(_OWN_KEY))
    key, choices = _OWN_KEY[kind]
    table.allow(("name", "kind", key, "source"), f"an effect of kind {kind}")
    on = tuple(dict.fromkeys(table.need(key, several(one_of(choices)))))
    return Effect(table.need("name", text), kind, on, table.get("source", text, ""))


for _name in ("value", "transition"):
    MODELS[_name] = _read(Path(__file__).with_name(f"{_name}.toml"))
MODELS["glitch"] = Model(glitches=True)
MODELS["glitch+transition"] = Model(glitches=True, overwrites=True)
MODELS["cortex-m"] = _read(Path(__file__).with_name("cortex-m.toml"))

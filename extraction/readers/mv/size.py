"""How large an `.mv` file becomes, worked out before any vector is expanded or call inlined."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from maskproof.extraction.circuit import Gate
from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.readers.mv.tree import (
    Assignment,
    Call,
    Check,
    Definition,
    Expression,
    Reference,
)
from maskproof.extraction.text import MAX_STEPS, limit_steps

MAX_CALL_DEPTH = 100


class _Size(NamedTuple):
    position: Position
    written: int  # steps in the bodies of this and all earlier procedures
    inlined: int  # steps of this procedure and of everything that it calls
    depth: int


def limit_size(items: Sequence[Definition | Check], function: str | None) -> None:
    """Refuse a file that is past a limit. Other mistakes are left for later."""
    known: dict[str, _Size] = {}
    built: dict[int, _Size] = {}
    last = None
    for item in items:
        if isinstance(item, Definition):
            last = known[item.name] = _measure(item, known, last.written if last else 0)
        elif item.name in known and function in (None, item.name):
            built[id(known[item.name])] = known[item.name]
    if last:
        chosen = known.get(function or "", last)
        built[id(chosen)] = chosen
        steps = sum(size.inlined for size in built.values())
        limit_steps(steps, "with calls inlined, the procedures to check have", last.position)


def _measure(definition: Definition, known: Mapping[str, _Size], earlier: int) -> _Size:
    name, position, publics, inputs, outputs, locals_, randoms, statements = definition
    lengths = {
        item.name: 1 if item.elements is None else len(item.elements)
        for item in chain(publics, inputs, outputs, locals_, randoms)
    }

    def length(reference: Reference) -> int:
        if isinstance(reference, str):
            return lengths.get(reference, 1)
        if reference.parts is None:
            return lengths.get(reference.name, 1)
        return sum(map(len, reference.parts)) if reference.name else len(reference.parts)

    def cost(expression: Expression, elements: int) -> int:
        return elements * (1 + list(map(type, expression)).count(Gate))

    own = sum(lengths.values())
    called = depth = 0
    line = position.line
    for statement in statements:
        if earlier + own > MAX_STEPS or own + called > MAX_STEPS:
            break
        line = statement.line
        if isinstance(statement, Assignment):
            own += cost(statement.expression, length(statement.target))
        elif isinstance(statement, Call):
            own += 1 + sum(map(length, statement.targets + statement.arguments))
            if callee := known.get(statement.name):
                called += callee.inlined
                depth = max(depth, callee.depth + 1)
            if depth > MAX_CALL_DEPTH:
                cause = f"calls are nested deeper than the limit of {MAX_CALL_DEPTH}"
                raise InputError(cause, Position(position.file, line))
        else:
            for expression in statement.expressions:
                sizes = (length(item) for item in expression if not isinstance(item, Gate))
                own += cost(expression, next(sizes, 1))
    here = Position(position.file, line)
    limit_steps(earlier + own, "the vectors up to here expand to", here)
    limit_steps(own + called, f"with calls inlined, {name} has", here)
    return _Size(position, earlier + own, own + called, depth)

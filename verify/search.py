"""The cheapest two-share gadgets, with no randomness, for a function of two secrets.

The search is that of Biryukov, Dinu, Le Corre and Udovenko (CARDIS 2017, Algorithm 1). It is
exhaustive, so the cost that it reports is the least. It works on truth tables; here they are turned
back into code, which is run on every input and given to `check_circuit` before it is returned.
"""

import ast
import os
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal, NamedTuple

from maskproof.extraction.errors import InputError
from maskproof.extraction.readers.python import trace
from maskproof.reference.gadget import Sharing
from maskproof.reference.word import Word
from maskproof.verify import _engine
from maskproof.verify.check import MAX_JOBS, check_circuit
from maskproof.verify.check.truth import NoTruthValue
from maskproof.verify.limits.budget import MAX_MEMORY

GATES = {
    "and": "x & y",
    "or": "x | y",
    "xor": "x ^ y",
    "not": "~x",
    "bic": "x & ~y",
    "orn": "x | ~y",
    "nand": "~(x & y)",
    "nor": "~(x | y)",
    "xnor": "~(x ^ y)",
}
INSTRUCTION_SETS = {"basic": "and,or,xor,not", "arm": "and,or,xor,not,bic,orn"}
DEFAULT_MEMORY = 800

_MAX_TARGET_LENGTH = 200
_SHARES = {"x1": 0xAAAA, "x2": 0xCCCC, "y1": 0xF0F0, "y2": 0xFF00}  # as the engine numbers rows


class Step(NamedTuple):
    """One instruction: `result = gate(a, b)`."""

    result: str
    gate: str
    a: str
    b: str

    def __str__(self) -> str:
        operands = {"x": self.a, "y": self.b}
        return f"{self.result} = " + re.sub("[xy]", lambda at: operands[at[0]], GATES[self.gate])


@dataclass(frozen=True)
class Gadget:
    """Straight-line code over the shares x1, x2, y1 and y2."""

    steps: tuple[Step, ...]
    outputs: tuple[str, str]

    def run(self, x: Sharing, y: Sharing) -> Sharing:
        """The output shares."""
        words = dict(zip(_SHARES, [*x, *y], strict=True))
        for result, gate, a, b in self.steps:
            words[result] = _evaluate(_GATE_TREES[gate], words[a], words[b])
        return [words[name] for name in self.outputs]

    def source(self, name: str) -> str:
        """The same as a Python function, which `maskproof check` can read."""
        body = ["x1, x2 = x", "y1, y2 = y", *self.steps, f"return [{', '.join(self.outputs)}]"]
        return f"@gadget(shares=2)\ndef {name}(x, y):\n" + "".join(f"    {at}\n" for at in body)


@dataclass(frozen=True)
class Outcome(NoTruthValue):
    """What a search established."""

    _instead = 'status == "found"'

    target: str
    gates: tuple[str, ...]
    status: Literal["found", "impossible", "unknown"]
    cost: int | None  # the least number of gates, if found
    gadgets: tuple[Gadget, ...]  # one for each set of computed functions, up to symmetry
    levels: tuple[int, ...]  # the leak-free sets of 1, 2, ... functions, up to symmetry
    reason: str  # for "unknown": the limit that was hit, and the lower bound reached
    seconds: float

    def to_json(self) -> dict[str, object]:
        gadgets = [
            {"steps": list(map(str, each.steps)), "outputs": each.outputs} for each in self.gadgets
        ]
        return {**vars(self), "gadgets": gadgets, "seconds": round(self.seconds, 3)}


def search(
    target: str,
    gates: str = "basic",
    *,
    memory: int = DEFAULT_MEMORY,
    timeout: float | None = None,
    jobs: int | None = None,
) -> Outcome:
    """Find every cheapest first-order probing secure gadget for `target`.

    >>> search("x | y").cost
    6

    Args:
        target: an expression in `x` and `y`, with `& | ^ ~` and brackets.
        gates: comma-separated keys of `INSTRUCTION_SETS` and `GATES`. Each gate costs one.
        memory: the megabytes that the search may store before it answers "unknown".
        timeout: the seconds after which it does the same.
        jobs: the number of threads, by default one for each core.

    Raises:
        InputError: the target or the gates are not understood.
    """
    started = time.perf_counter()
    tree, names = _parse(target), _gate_names(gates)
    tables = [_table(_GATE_TREES[name]) for name in names]
    threads = min(jobs or MAX_JOBS, os.cpu_count() or 1)
    end, at_least, levels, found = _engine.cheapest_gadgets(
        _table(tree), tables, threads, min(memory, MAX_MEMORY) << 20, timeout
    )
    x1, x2, y1, y2 = (Word(table, 16) for table in _SHARES.values())
    wanted = int(_evaluate(tree, x1 ^ x2, y1 ^ y2))
    gadgets = tuple(_program(functions, names, wanted) for functions in found)
    for each in gadgets:
        _recheck(each, tree)
    limit = {
        "TooCostly": "the search goes no deeper",
        "OutOfMemory": f"the search needs more than {memory} MB",
        "Cancelled": f"the search needs more than {timeout} s",
    }.get(end)
    return Outcome(
        target=ast.unparse(tree),
        gates=names,
        status="unknown" if limit else "found" if gadgets else "impossible",
        cost=at_least if gadgets else None,
        gadgets=gadgets,
        levels=tuple(levels),
        reason=f"no gadget has fewer than {at_least} gates, and {limit}" if limit else "",
        seconds=time.perf_counter() - started,
    )


def _evaluate(tree: ast.expr, x: Word, y: Word) -> Word:
    match tree:
        case ast.Name("x" | "y" as name):
            return x if name == "x" else y
        case ast.UnaryOp(ast.Invert(), operand):
            return ~_evaluate(operand, x, y)
        case ast.BinOp(left, ast.BitAnd(), right):
            return _evaluate(left, x, y) & _evaluate(right, x, y)
        case ast.BinOp(left, ast.BitOr(), right):
            return _evaluate(left, x, y) | _evaluate(right, x, y)
        case ast.BinOp(left, ast.BitXor(), right):
            return _evaluate(left, x, y) ^ _evaluate(right, x, y)
    raise InputError(f"a target has only x, y, & | ^ ~ and brackets, not {ast.unparse(tree)!r}")


def _table(tree: ast.expr) -> int:
    """The truth table whose bit x + 2y is the expression's value."""
    return int(_evaluate(tree, Word(0b1010, 4), Word(0b1100, 4)))


def _parse(target: str) -> ast.expr:
    if len(target) > _MAX_TARGET_LENGTH:
        raise InputError(f"a target has at most {_MAX_TARGET_LENGTH} characters, not {len(target)}")
    try:
        tree = ast.parse(target.strip(), mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise InputError(f"the target {target!r} is not an expression such as 'x & ~y'") from error
    if _table(tree) in (0b0000, 0b1111):
        raise InputError(f"the target {target!r} is constant, so there is nothing to mask")
    return tree


_GATE_TREES = {name: _parse(expression) for name, expression in GATES.items()}


def _gate_names(gates: str) -> tuple[str, ...]:
    given = (name.strip().lower() for name in gates.split(","))
    names = [gate for name in given for gate in INSTRUCTION_SETS.get(name, name).split(",")]
    for name in names:
        if name not in GATES:
            known = ", ".join([*INSTRUCTION_SETS, *GATES])
            raise InputError(f"no gate or instruction set is named {name!r}; choose from {known}")
    return tuple(name for name in GATES if name in names)


def _program(functions: Sequence[int], gates: Sequence[str], wanted: int) -> Gadget:
    """Code that computes the truth tables `functions`, two of which XOR to `wanted`."""
    known = {name: Word(table, 16) for name, table in _SHARES.items()}
    missing, steps = set(functions), list[Step]()
    while missing:
        for a, b, gate in product(known, known, gates):
            word = _evaluate(_GATE_TREES[gate], known[a], known[b])
            if int(word) in missing:
                break
        else:
            raise RuntimeError(f"no code computes the search's answer {functions}")
        missing.remove(int(word))
        steps.append(Step(f"t{len(steps) + 1}", gate, a, b))
        known[steps[-1].result] = word
    outputs = next((a, b) for a, b in combinations(known, 2) if known[a] ^ known[b] == wanted)
    return Gadget(tuple(steps), outputs)


def _recheck(gadget: Gadget, target: ast.expr) -> None:
    """Refuse a gadget that is wrong or leaks, by means that share nothing with the search."""
    for x1, x2, y1, y2 in product([Word(0, 1), Word(1, 1)], repeat=4):
        z1, z2 = gadget.run([x1, x2], [y1, y2])
        if z1 ^ z2 != _evaluate(target, x1 ^ x2, y1 ^ y2):
            raise RuntimeError(f"the search found an incorrect gadget:\n{gadget.source('found')}")
    circuit = trace(lambda x, y: gadget.run(x, y), 2, 1)
    if check_circuit(circuit, "probing", jobs=1).verdict != "holds":
        raise RuntimeError(f"the search found a gadget that leaks:\n{gadget.source('found')}")

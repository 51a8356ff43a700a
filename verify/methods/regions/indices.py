"""Gives values share indices, and tells glue from the gates that mix indices or use randoms."""

from dataclasses import dataclass
from functools import cache, reduce
from operator import or_

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.reference.ops import Op, Parameter, compute

PUBLIC = -1
MIXED = -2


@dataclass(frozen=True)
class Indices:
    """For each value, its share index or `PUBLIC` or `MIXED`, and whether its gate is glue.

    Glue reads one index, and nothing `MIXED`. Any index would be sound for the other gates, since
    a region is checked against the indices that it gives its results.
    """

    of: list[int]
    glue: list[bool]


def assign(circuit: Circuit) -> Indices:
    """A share keeps its index when something mixed is XORed onto it."""
    given = {v: index for port in circuit.inputs for index, v in enumerate(port.values)}
    of: list[int] = []
    glue: list[bool] = []
    for value, (op, _, operands, _) in enumerate(circuit.gates):
        if not operands:
            index = MIXED if op == Op.RANDOM else given.get(value, PUBLIC)
            plain = index != MIXED
        else:
            a, b = of[operands[0]], of[operands[-1]]
            if a == b or PUBLIC in (a, b):
                index = b if a == PUBLIC else a
                plain = index != MIXED
            else:
                index = max(a, b) if op == Op.XOR and MIXED in (a, b) else MIXED
                plain = False
        of.append(index)
        glue.append(plain)
    return Indices(of, glue)


def supports(gates: list[Gate]) -> list[int]:
    """For each value, the bits that can be 1. Nibbles kept in bytes are masked as nibbles."""
    masks: list[int] = []
    for op, width, operands, parameter in gates:
        mask = (1 << width) - 1
        if op == Op.CONST:
            mask = compute(op, width, 0, 0, parameter)
        elif op == Op.XOR:
            mask = masks[operands[0]] | masks[operands[1]]
        elif op in _MONOTONE:
            mask = compute(op, width, masks[operands[0]], masks[operands[-1]], parameter)
        elif op in (Op.LOOKUP, Op.LINEAR):
            mask = _reachable(op, parameter, masks[operands[0]])
        masks.append(mask)
    return masks


_MONOTONE = frozenset({Op.AND, Op.OR, Op.SHL, Op.SHR, Op.ROL, Op.RESIZE, Op.REGISTER})


@cache
def _reachable(op: Op, entries: Parameter, operand: int) -> int:
    assert isinstance(entries, tuple)
    if op == Op.LINEAR:
        return reduce(or_, (x for bit, x in enumerate(entries) if operand >> bit & 1), 0)
    return reduce(or_, (x for place, x in enumerate(entries) if not place & ~operand))

"""Which bits of its operands feed each bit of a gate's result."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.reference.ops import LINEAR_MAPS, Op, Parameter, compute, unlisted

BITWISE = frozenset({Op.REGISTER, Op.NOT, Op.XOR, Op.AND, Op.OR})


def ones(mask: int) -> Iterator[int]:
    """The positions of the set bits, ascending."""
    return (bit for bit in range(mask.bit_length()) if mask >> bit & 1)


def feeds(circuit: Circuit, gate: Gate, bit: int) -> int:
    """The mask of the bits, the same in each operand, that can change this bit of the result."""
    if gate.op in BITWISE:
        return 1 << bit
    if gate.op in (Op.ADD, Op.SUB):
        return (2 << bit) - 1
    if gate.op not in LINEAR_MAPS | {Op.MUL, Op.LOOKUP}:
        unlisted(gate.op)
    operand = circuit.gates[gate.operands[0]]
    return _influence(gate.op, gate.width, operand.width, gate.parameter)[bit]


@lru_cache(maxsize=1024)
def _influence(op: Op, width: int, operand_width: int, parameter: Parameter) -> list[int]:
    # Only a table is not linear in its first operand. A product is linear in its second one too.
    firsts = range(1 << operand_width) if op == Op.LOOKUP else [0]
    seconds = [1 << bit for bit in range(width)] if op == Op.MUL else [0]
    masks = [0] * width
    for source in range(operand_width):
        changed = 0
        for a in firsts:
            for b in seconds:
                before = compute(op, width, a, b, parameter)
                changed |= before ^ compute(op, width, a ^ 1 << source, b, parameter)
        for bit in ones(changed):
            masks[bit] |= 1 << source
    return masks


def supports(gates: Sequence[Gate]) -> list[int]:
    """For each value, the bits that can be 1. Nibbles kept in bytes are masked as nibbles."""
    masks: list[int] = []
    for op, width, operands, parameter in gates:
        if op is Op.XOR:
            mask = masks[operands[0]] | masks[operands[1]]
        elif op is Op.AND:
            mask = masks[operands[0]] & masks[operands[1]]
        elif op in _MONOTONE:
            mask = compute(op, width, masks[operands[0]], masks[operands[-1]], parameter)
        elif op is Op.CONST:
            mask = compute(op, width, 0, 0, parameter)
        elif op is Op.LOOKUP or op is Op.LINEAR:
            mask = _reachable(op, parameter, masks[operands[0]])
        else:
            mask = (1 << width) - 1  # true of any operation
        masks.append(mask)
    return masks


_MONOTONE = frozenset({Op.OR, Op.SHL, Op.SHR, Op.ROL, Op.RESIZE, Op.REGISTER})


@lru_cache(maxsize=1024)
def _reachable(op: Op, entries: Parameter, operand: int) -> int:
    assert isinstance(entries, tuple)
    if op == Op.LINEAR:
        return reduce(or_, (x for bit, x in enumerate(entries) if operand >> bit & 1), 0)
    return reduce(or_, (x for place, x in enumerate(entries) if not place & ~operand))

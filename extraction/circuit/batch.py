"""Runs part of a circuit on many inputs at once."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from maskproof.extraction.circuit import SOURCES, Gate
from maskproof.extraction.circuit.bitflow import ones
from maskproof.reference.ops import Op, unlisted

Numbers = NDArray[np.uint64]


def evaluate(
    gates: Sequence[Gate],
    cone: Iterable[int],
    sources: Mapping[int, Numbers],
    wanted: Sequence[int],
) -> list[Numbers]:
    """The wanted values. `cone` has them and all below them. A source that is left out is zero."""
    order = sorted(cone)
    last_use = {operand: value for value in order for operand in gates[value].operands}
    zero = np.zeros(max(map(len, sources.values()), default=1), np.uint64)
    numbers: dict[int, Numbers] = {}
    kept = set(wanted)
    for value in order:
        gate = gates[value]
        if gate.op in SOURCES:
            numbers[value] = sources.get(value, zero)
            continue
        a, b, *_ = *(numbers[operand] for operand in gate.operands), zero, zero
        numbers[value] = _compute(gate, a, b) & np.uint64((1 << gate.width) - 1)
        for operand in set(gate.operands) - kept:
            if last_use[operand] == value:
                del numbers[operand]
    return [numbers[value] for value in wanted]


def every_input(bits: Mapping[int, int]) -> dict[int, Numbers]:
    """All the ways to set some bits, which are given as a mask for each source."""
    places = [(source, bit) for source, mask in bits.items() for bit in ones(mask)]
    count = np.arange(1 << len(places), dtype=np.uint64)
    sources = {source: np.zeros_like(count) for source in bits}
    for number, (source, bit) in enumerate(places):
        sources[source] |= (count >> np.uint64(number) & np.uint64(1)) << np.uint64(bit)
    return sources


def drawn(rng: np.random.Generator, width: int, count: int) -> Numbers:
    return rng.integers(1 << width, size=count, dtype=np.uint64)


def _compute(gate: Gate, a: Numbers, b: Numbers) -> Numbers:
    """`ops.compute`, but for the bits above the gate's width."""
    op, width, _, parameter = gate
    one = np.uint64(1)
    match op, parameter:
        case Op.XOR, _:
            return a ^ b
        case Op.AND, _:
            return a & b
        case Op.OR, _:
            return a | b
        case Op.NOT, _:
            return ~a
        case Op.ADD, _:
            return a + b
        case Op.SUB, _:
            return a - b
        case Op.REGISTER | Op.RESIZE, _:
            return a
        case Op.CONST, int(number):
            return np.full_like(a, number)
        case Op.SHL, int(distance):
            return a << np.uint64(distance)
        case Op.SHR, int(distance):
            return a >> np.uint64(distance)
        case Op.ROL, int(distance):
            return a << np.uint64(distance) | a >> np.uint64(width - distance)
        case Op.MUL, int(tail):
            product = np.zeros_like(a)
            for bit in range(width):
                product ^= a * (b >> np.uint64(bit) & one)
                a = a << one ^ np.uint64(tail) * (a >> np.uint64(width - 1) & one)
            return product
        case Op.LINEAR, tuple(columns):
            image = np.zeros_like(a)
            for bit, column in enumerate(columns):
                if column:
                    image ^= np.uint64(column) * (a >> np.uint64(bit) & one)
            return image
        case Op.LOOKUP, tuple(table):
            return np.array(table, np.uint64)[a]
    unlisted(op)

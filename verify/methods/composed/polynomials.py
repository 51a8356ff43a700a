"""A gate, or a few of them, as a polynomial over GF(2) in the bits that they read."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.extraction.circuit.bitflow import ones
from maskproof.reference.ops import LINEAR_MAPS, Op
from maskproof.verify.methods.composed.shape import NOWHERE, Copy

SUMS = LINEAR_MAPS | {Op.CONST, Op.NOT, Op.XOR}  # of degree 1 at most
PRODUCTS = frozenset({Op.AND, Op.OR, Op.MUL})  # of degree 2
_MAX_TABLE_BITS = 16  # anything else is tabulated: this is enough for a product of two bytes

Term = tuple[list[tuple[int, int]], list[int]]
"""Factors, each as which value that is read and which bit; and the result bits that add them."""


def expand(
    gates: Sequence[Gate], cone: Sequence[int], supports: Sequence[int]
) -> tuple[list[int], list[Term] | None]:
    """The values that some ascending gates read, and the last gate's terms, if it is small enough.

    The terms are exact as long as each value is zero outside its support.
    """
    operands = dict.fromkeys(v for value in cone for v in gates[value].operands)
    read = [v for v in operands if v not in cone and gates[v].op is not Op.CONST]
    copy = Copy(gates)
    for value in read:
        copy.local[value] = copy.add(Gate(Op.SHARE, gates[value].width))
    copy.copy(cone)
    if len(cone) == 1 and gates[cone[0]].op in SUMS:
        degree = 1
    elif len(cone) == 1 and gates[cone[0]].op in PRODUCTS:
        degree = 2
    else:
        degree = sum(supports[value].bit_count() for value in read)
    if degree > _MAX_TABLE_BITS:
        return read, None
    return read, _terms(tuple(copy.gates), tuple(supports[value] for value in read), degree)


@lru_cache(maxsize=1024)
def _terms(gates: tuple[Gate, ...], supports: tuple[int, ...], degree: int) -> list[Term]:
    """Möbius's transform: a product's coefficient adds up the results on each subset of it."""
    circuit = Circuit("cone", NOWHERE, list(gates))
    bits = [(source, bit) for source, support in enumerate(supports) for bit in ones(support)]
    table: dict[int, int] = {}  # by the mask of the places in `bits` that are set
    for size in range(degree + 1):
        for places in combinations(range(len(bits)), size):
            sources = dict.fromkeys(range(len(supports)), 0)
            for source, bit in (bits[place] for place in places):
                sources[source] |= 1 << bit
            table[sum(1 << place for place in places)] = circuit.evaluate(sources)[-1]
    for single in (1 << place for place in range(len(bits))):
        for subset in table:
            if subset & single:
                table[subset] ^= table[subset ^ single]
    return [([bits[k] for k in ones(subset)], [*ones(to)]) for subset, to in table.items() if to]

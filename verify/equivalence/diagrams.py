"""Compare bits as binary decision diagrams, which suit chains of carries."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import xor

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import DDMemoryError

from maskproof.verify.equivalence.bits import Bit, Bits
from maskproof.verify.probability import MAX_TAPE

MAX_NODES = 1 << 20


def equal_pairs(bits: Bits, pairs: Sequence[tuple[Bit, Bit]]) -> int:
    """How many pairs are shown to be equal before one differs or the nodes run out."""
    if len(bits.inputs) > MAX_TAPE:
        return 0
    manager = BCDDManager(MAX_NODES, MAX_NODES // 4, 1)
    # High bits go on top, so that a carry's diagram contains that of the carry below it.
    order = sorted(bits.inputs, key=lambda atom: -bits.inputs[atom][1])
    variables = map(manager.var, manager.add_vars(len(order)))
    known = {0: manager.true(), **dict(zip(order, variables, strict=True))}

    def total(atoms: Iterable[int]) -> BCDDFunction:
        bits.tick()
        return reduce(xor, (known[atom] for atom in sorted(atoms)), manager.false())

    for count, (a, b) in enumerate(pairs):
        try:
            for atom in bits.cone(a ^ b, known):
                left, right = bits.factors[atom]
                known[atom] = total(left) & total(right)
            if total(a ^ b).satisfiable():
                return count
        except DDMemoryError:
            return count
    return len(pairs)

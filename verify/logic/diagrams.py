"""Compare bits as binary decision diagrams, which suit chains of carries."""

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from itertools import compress
from operator import xor

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import DDMemoryError

from maskproof.verify.limits.nodes import with_nodes
from maskproof.verify.logic.bits import Bit, Bits
from maskproof.verify.witness.probability import MAX_TAPE

MAX_NODES = 1 << 20


def compare(bits: Bits, pairs: Sequence[tuple[Bit, Bit]]) -> tuple[int, dict[int, int] | None]:
    """How many of the first pairs are equal, and sources on which the next differs.

    There are no sources if all are equal, or if the nodes run out.
    """
    if len(bits.inputs) > MAX_TAPE:
        return 0, None
    return with_nodes(partial(_compare, bits, pairs), MAX_NODES)


def _compare(
    bits: Bits, pairs: Sequence[tuple[Bit, Bit]], nodes: int
) -> tuple[int, dict[int, int] | None]:
    manager = BCDDManager(nodes, nodes // 4, 1)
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
            if (cube := total(a ^ b).pick_cube()) is not None:
                return count, bits.sources(compress(order, cube))
        except DDMemoryError:
            return count, None
    return len(pairs), None

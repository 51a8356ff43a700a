"""Compare bits as binary decision diagrams, which suit chains of carries."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import reduce
from itertools import compress
from operator import xor

from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import DDMemoryError

from maskproof.verify.limits import Spend
from maskproof.verify.limits.nodes import with_nodes
from maskproof.verify.logic.bits import Bit, Bits
from maskproof.verify.witness.probability import MAX_TAPE


def compare(
    bits: Bits, pairs: Sequence[tuple[Bit, Bit]], nodes: int, spend: Spend
) -> tuple[int, dict[int, int] | None]:
    """How many of the first pairs are equal, and sources on which the next differs.

    There are no sources if all are equal, or if the nodes run out.
    """
    # High bits go on top, so that a carry's diagram contains that of the carry below it.
    order = sorted(bits.inputs, key=lambda atom: -bits.inputs[atom][1])
    equal = 0

    def first_difference(manager: BDDManager, tick: Callable[[], None]) -> dict[int, int] | None:
        nonlocal equal
        variables = map(manager.var, manager.add_vars(len(order)))
        known = {0: manager.true(), **dict(zip(order, variables, strict=True))}

        def total(atoms: Iterable[int]) -> BDDFunction:
            return reduce(xor, (known[atom] for atom in sorted(atoms)), manager.false())

        for a, b in pairs:
            for atom in bits.cone(a ^ b, known):
                left, right = bits.factors[atom]
                known[atom] = total(left) & total(right)
                tick()
            difference = total(a ^ b)
            tick()
            if (cube := difference.pick_cube()) is not None:
                return bits.sources(compress(order, cube))
            equal += 1
        return None

    sources = None
    if len(order) <= MAX_TAPE:
        with suppress(DDMemoryError):
            sources = with_nodes(first_difference, nodes, spend)
    return equal, sources

"""Finds an input on which two formulas differ: by samples, a diagram, or the SAT solver."""

import math
import random
from collections.abc import Iterable, Iterator
from contextlib import suppress

from maskproof.extraction.circuit import SOURCES, Circuit
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.logic.bits import Bit, Bits
from maskproof.verify.logic.unmask import Unmasker

# On one pair of bits, where no timeout is given. Without diagrams, all 32 bits of a masked adder
# take 41,000 conflicts and a second, and none of them reaches the second limit.
MAX_CONFLICTS = 500_000
_CONFLICTS_AS_BUILT = 20_000

_NODES = 1 << 21  # 160 MB, and under a second to fill. A masked 32-bit adder takes 44,000.
_SAMPLED_GATES = 100_000  # over all samples, which then take a few tenths of a second
_MAX_SAMPLES = 64


def sample_count(circuit: Circuit) -> int:
    """How many samples are worth trying before a solver."""
    return min(max(_SAMPLED_GATES // len(circuit.gates), 2), _MAX_SAMPLES)


def samples_of(circuit: Circuit) -> Iterator[dict[int, int]]:
    """Values for the sources: in turn uniform ones, and corners such as long carries need."""
    generator = random.Random(0)
    widths = {value: gate.width for value, gate in enumerate(circuit.gates) if gate.op in SOURCES}
    while True:
        yield {value: generator.getrandbits(width) for value, width in widths.items()}
        yield {
            value: generator.choice((0, 0, 1, (1 << width) - 1, 1 << width - 1))
            for value, width in widths.items()
        }


def distinguish(
    bits: Bits, pairs: Iterable[tuple[Bit, Bit]], limits: Limits
) -> dict[int, int] | None:
    """Values of the sources on which the bits of some pair differ, or None if there are none."""
    unmask = Unmasker(bits)
    left = [(pair, (unmask(pair[0]), unmask(pair[1]))) for pair in pairs if pair[0] != pair[1]]
    left = [(built, (a, b)) for built, (a, b) in left if a != b]
    if not left:
        return None

    from maskproof.verify.logic.diagrams import compare

    equal, sources = compare(bits, [unmasked for _, unmasked in left], _NODES, limits.spend)
    if sources is not None or equal == len(left):
        return sources

    from maskproof.verify.logic.solver import difference

    # Factoring cancels masks, but it also tangles carries that are easy as they were built.
    as_built, unmasked = zip(*left[equal:], strict=True)
    with suppress(LimitHit):
        return difference(bits, as_built, _CONFLICTS_AS_BUILT)
    return difference(bits, unmasked, MAX_CONFLICTS if limits.timeout is None else math.inf)

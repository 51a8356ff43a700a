"""Faulty: Komano et al.'s conversion and adder as printed. `reference.komano` has the repairs."""

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.komano import add, carries, convert, shift_and
from maskproof.reference.two_share import and_under
from maskproof.reference.word import Word


def _propagate(p: Sharing, distance: int, mask: Word, u: Word) -> Word:
    return shift_and(p, distance, p, mask)


@gadget(shares=2, arithmetic=("x",))
def komano_a2b_printed(x: Sharing, rand: Rand) -> Sharing:
    """Algorithm 5, in 21L + 1 operations. Holds against bit probes, but not word probes."""
    return convert(x, rand, _propagate)


@gadget(shares=2)
def komano_add_printed(
    x: Sharing, y: Sharing, rand: Rand, repaired: tuple[int, ...] = ()
) -> Sharing:
    """Algorithm 6, reading the undefined s' of its line 5 as s. Gives a wrong sum.

    `repaired` lists the printed lines to put right: 6 swaps the masks of the first AND, 8 (with 18
    and 25) tests for even where it should test for odd, and 11 has the wrong output mask.
    """

    def generate(x: Sharing, y: Sharing, mask: Word) -> Word:
        if 6 not in repaired:
            x, y = [x[0], y[1]], [y[0], x[1]]
        return and_under(x, y, mask)

    def propagate(p: Sharing, distance: int, mask: Word, u: Word) -> Word:
        line_11 = p[1] is y[1]
        return _propagate(p, distance, u if line_11 and 11 not in repaired else mask, u)

    def network(p: Sharing, g: Sharing, u: Word) -> Sharing:
        if 8 not in repaired:
            p, g = [p[0], g[1]], [g[0], p[1]]
        return carries(p, g, u, propagate)

    return add(x, y, rand, network, generate)


@gadget(shares=2)
def komano_add_leaky(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """Algorithm 6 made to add, in 21L + 6 operations. Holds against bit probes only."""
    return komano_add_printed(x, y, rand, repaired=(6, 8, 11))

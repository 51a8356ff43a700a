"""Faulty: whole ciphers on Biryukov et al.'s gates and adder, wired as in `faulty.wiring`.

These constructions are ours, and a leak in one is no finding about the authors' code.
"""

from collections.abc import Callable, Sequence

from maskproof.reference.ciphers import rectangle, simon, speck
from maskproof.reference.ciphers.gates import BIRYUKOV
from maskproof.reference.faulty.wiring import flawed_rectangle_sbox, flawed_speck_round
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.randomness import sized
from maskproof.reference.refresh import simple_refresh
from maskproof.reference.sharewise import resize
from maskproof.reference.word import Word


# fmt: off
@gadget(shares=2, public=("l2", "l1", "l0", "k0"))
def flawed_speck64(
    l2: Word, l1: Word, l0: Word, k0: Word, x: Sharing, y: Sharing,
    one_round: Callable[[Sharing, Sharing, Sharing], list[Sharing]] = flawed_speck_round,
) -> list[Sharing]:
    """Speck64/128 under unshared round keys, with sums that keep y's mask. The masks decay.

    The key counts as public, so that only the block can leak.
    """
    k, ls = k0, [l0, l1, l2]
    for i in range(speck.ROUNDS):
        x, y = one_round(x, y, [k, k.constant(0)])
        ls.append((k + ls[i].rol(-8)) ^ i)
        k = k.rol(3) ^ ls[-1]
    return [x, y]


@gadget(shares=2)
def flawed_simon64(
    k3: Sharing, k2: Sharing, k1: Sharing, k0: Sharing, x: Sharing, y: Sharing, rand: Rand
) -> list[Sharing]:
    """Simon64/128 on Biryukov's AND, whose two operands come from one sharing."""
    return simon.encrypt([k3, k2, k1, k0], [x, y], rand, BIRYUKOV)


@gadget(shares=2)
def flawed_rectangle(
    k0: Sharing, k1: Sharing, k2: Sharing, k3: Sharing,
    a0: Sharing, a1: Sharing, a2: Sharing, a3: Sharing,
    rand: Rand,
    swaps: int = 1,
    refreshed: bool = True,
) -> list[Sharing]:
    """RECTANGLE-64/128 on `flawed_rectangle_sbox`. It leaks if bit 0 or 1 of `swaps` is set.

    No order of the operands gives a uniform output, so by default each S-box's rows are refreshed.
    """

    def substitute(rows: Sequence[Sharing]) -> list[Sharing]:
        b0, b1, b2, b3 = rows
        draw = sized(rand, b0[0].width)
        outputs = flawed_rectangle_sbox(b0, b1, b2, b3, draw, swaps)
        return [simple_refresh(row, draw) for row in outputs] if refreshed else outputs

    block = [resize(row, 16) for row in (a0, a1, a2, a3)]
    return rectangle.encrypt_with([k0, k1, k2, k3], block, substitute)
# fmt: on

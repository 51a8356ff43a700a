"""Speck64/128 on two shares, with no random word. Key (l2, l1, l0, k0), block (x, y), 32 bits.

All six input sharings must be independent. Each round and each step of the key schedule permutes
the masks, so the adder's operands stay independent to the end.
"""

from collections.abc import Sequence

from maskproof.reference.biryukov import biryukov_add
from maskproof.reference.ciphers.layout import require
from maskproof.reference.gadget import Sharing, gadget
from maskproof.reference.sharewise import invert, rol, xor, xor_public

ROUNDS = 27


def _mix(x: Sharing, y: Sharing) -> Sharing:
    # The sum keeps its second operand's mask, which has to be x's. With y's, the mask of y would
    # go through m -> m ^ rol(m, 3) and lose a bit of entropy in every round.
    return biryukov_add(y, rol(x, -8))


@gadget(shares=2)
def speck_round(x: Sharing, y: Sharing, k: Sharing) -> list[Sharing]:
    """One round of Speck on the repaired Biryukov adder."""
    x = xor(_mix(x, y), k)
    return [x, xor(rol(y, 3), x)]


@gadget(shares=2)
def speck_inverse_round(x: Sharing, y: Sharing, k: Sharing) -> list[Sharing]:
    """The inverse of `speck_round`."""
    y = rol(xor(x, y), -3)
    # x - y is ~(y + ~x). `biryukov_sub` would leave both halves under the mask of y.
    return [rol(invert(biryukov_add(y, invert(xor(x, k)))), 8), y]


def _round_keys(key: Sequence[Sharing], block: Sequence[Sharing]) -> list[Sharing]:
    require("key", key, 4, 32, 2)
    require("block", block, 2, 32, 2)
    k, *ls = reversed(key)
    keys = [k]
    for i in range(ROUNDS - 1):
        ls.append(xor_public(_mix(ls[i], keys[i]), i))
        keys.append(xor(rol(keys[i], 3), ls[-1]))
    return keys


def encrypt(key: Sequence[Sharing], block: Sequence[Sharing]) -> list[Sharing]:
    """The shared ciphertext block."""
    state = list(block)
    for k in _round_keys(key, block):
        state = speck_round(state[0], state[1], k)
    return state


def decrypt(key: Sequence[Sharing], block: Sequence[Sharing]) -> list[Sharing]:
    """The shared plaintext block."""
    state = list(block)
    for k in reversed(_round_keys(key, block)):
        state = speck_inverse_round(state[0], state[1], k)
    return state

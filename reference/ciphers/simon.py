"""Simon64/128 at any order. Key (k3, k2, k1, k0), block (x, y), in 32-bit words."""

from collections.abc import Sequence

from maskproof.reference.ciphers.gates import PINI, Gates
from maskproof.reference.ciphers.layout import require, share_count
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.randomness import sized
from maskproof.reference.sharewise import rol, xor, xor_public

ROUNDS = 44
_Z = 0x1207A635DB  # one bit for each derived round key, lowest first


@gadget()
def simon_round(
    x: Sharing, y: Sharing, k: Sharing, rand: Rand, gates: Gates = PINI
) -> list[Sharing]:
    """One round of Simon. PINI.

    Both operands of its AND come from x, so a gate that needs independent sharings leaks here.
    """
    return [xor(gates.and_(rol(x, 1), rol(x, 8), rand), rol(x, 2), y, k), x]


def _round_keys(key: Sequence[Sharing], block: Sequence[Sharing]) -> list[Sharing]:
    require("key", key, 4, 32, share_count(key))
    require("block", block, 2, 32, share_count(key))
    keys = list(reversed(key))
    for i in range(ROUNDS - 4):
        w = xor(rol(keys[i + 3], -3), keys[i + 1])
        keys.append(xor_public(xor(keys[i], w, rol(w, -1)), 0xFFFFFFFC ^ (_Z >> i & 1)))
    return keys


def encrypt(
    key: Sequence[Sharing], block: Sequence[Sharing], rand: Rand, gates: Gates = PINI
) -> list[Sharing]:
    """The shared ciphertext block, from 44 ANDs."""
    state = list(block)
    for k in _round_keys(key, block):
        state = simon_round(state[0], state[1], k, sized(rand, 32), gates)
    return state


def decrypt(
    key: Sequence[Sharing], block: Sequence[Sharing], rand: Rand, gates: Gates = PINI
) -> list[Sharing]:
    """The shared plaintext block."""
    state = list(reversed(block))
    for k in reversed(_round_keys(key, block)):
        state = simon_round(state[0], state[1], k, sized(rand, 32), gates)
    return state[::-1]

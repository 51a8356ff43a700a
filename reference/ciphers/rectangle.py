"""RECTANGLE-64/128 at any order. A key is four 32-bit rows, and a block four 16-bit rows."""

from collections.abc import Callable, Sequence

from maskproof.reference.ciphers.gates import BIRYUKOV, PINI, Gates
from maskproof.reference.ciphers.layout import require, share_count
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.randomness import sized
from maskproof.reference.sharewise import invert, resize, rol, xor, xor_public

ROUNDS = 25
_ROW_SHIFTS = (0, 1, 12, 13)


@gadget(word=16)
def rectangle_sbox(
    a0: Sharing, a1: Sharing, a2: Sharing, a3: Sharing, rand: Rand, gates: Gates = PINI
) -> list[Sharing]:
    """RECTANGLE's S-box on every column, from two ANDs and two ORs. PINI."""
    t1 = invert(a1)
    # With Biryukov's gates, t1 must be the second operand of both gates that it enters.
    t2 = gates.and_(a0, t1, rand)
    t3 = xor(a2, a3)
    b0 = xor(t2, t3)
    t5 = xor(a0, gates.or_(a3, t1, rand))
    b1 = xor(a2, t5)
    t6 = xor(a1, a2)
    b3 = xor(t6, gates.and_(t3, t5, rand))
    b2 = xor(t5, gates.or_(b0, t6, rand))
    return [b0, b1, b2, b3]


@gadget(word=16, shares=2)
def rectangle_sbox_biryukov(
    a0: Sharing, a1: Sharing, a2: Sharing, a3: Sharing, rand: Rand
) -> list[Sharing]:
    """RECTANGLE's S-box with no random word. Probing secure, but its output is not uniform."""
    return rectangle_sbox(a0, a1, a2, a3, rand, BIRYUKOV)


@gadget(word=16)
def rectangle_inverse_sbox(
    b0: Sharing, b1: Sharing, b2: Sharing, b3: Sharing, rand: Rand, gates: Gates = PINI
) -> list[Sharing]:
    """The inverse of `rectangle_sbox`, from three ANDs and an OR. PINI."""
    u = xor(b2, gates.and_(b0, xor(b2, b3), rand))
    v = xor(b2, gates.or_(b0, b3, rand))
    w = invert(xor(b0, gates.and_(xor(b1, b3), v, rand)))
    a0 = xor(w, b2, gates.and_(b1, xor(b0, u), rand))
    return [a0, xor(b1, u), xor(b1, v), xor(w, b3)]


Substitution = Callable[[Sequence[Sharing]], list[Sharing]]
"""A masked S-box on the columns of four rows."""


def _substitution(rand: Rand, gates: Gates) -> Substitution:
    def substitute(rows: Sequence[Sharing]) -> list[Sharing]:
        a0, a1, a2, a3 = rows
        return rectangle_sbox(a0, a1, a2, a3, sized(rand, a0[0].width), gates)

    return substitute


def _round_keys(
    key: Sequence[Sharing], block: Sequence[Sharing], substitute: Substitution
) -> list[list[Sharing]]:
    require("key", key, 4, 32, share_count(key))
    require("block", block, 4, 16, share_count(key))
    states, constant = [key], 1
    for _ in range(ROUNDS):
        low = substitute([resize(row, 8) for row in states[-1]])
        k0, k1, k2, k3 = (
            xor([share & 0xFFFFFF00 for share in row], resize(byte, 32))
            for row, byte in zip(states[-1], low, strict=True)
        )
        states.append([xor_public(xor(rol(k0, 8), k1), constant), k2, xor(rol(k2, 16), k3), k0])
        constant = (constant << 1 & 31) | ((constant >> 4 ^ constant >> 2) & 1)
    return [[resize(row, 16) for row in state] for state in states]


def encrypt(
    key: Sequence[Sharing], block: Sequence[Sharing], rand: Rand, gates: Gates = PINI
) -> list[Sharing]:
    """The shared ciphertext block. The key schedule draws 8-bit words, and the rounds 16-bit."""
    return encrypt_with(key, block, _substitution(rand, gates))


def encrypt_with(
    key: Sequence[Sharing], block: Sequence[Sharing], substitute: Substitution
) -> list[Sharing]:
    """`encrypt`, with any masked S-box."""
    first, *keys = _round_keys(key, block, substitute)
    rows = list(map(xor, block, first))
    for k in keys:
        rows = list(map(xor, map(rol, substitute(rows), _ROW_SHIFTS), k))
    return rows


def decrypt(
    key: Sequence[Sharing], block: Sequence[Sharing], rand: Rand, gates: Gates = PINI
) -> list[Sharing]:
    """The shared plaintext block."""
    first, *keys = _round_keys(key, block, _substitution(rand, gates))
    rows = list(block)
    for k in reversed(keys):
        b0, b1, b2, b3 = map(rol, map(xor, rows, k), (-shift for shift in _ROW_SHIFTS))
        rows = rectangle_inverse_sbox(b0, b1, b2, b3, sized(rand, 16), gates)
    return list(map(xor, rows, first))

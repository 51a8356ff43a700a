"""Whole ciphers as gadgets, with one input for each word, so that they can be checked by name."""

from collections.abc import Callable

from maskproof.reference.aes_sbox import aes_sbox
from maskproof.reference.ciphers import aes, ascon, simon, speck
from maskproof.reference.ciphers import rectangle as rectangle_cipher
from maskproof.reference.ciphers.gates import PINI, Gate, Gates
from maskproof.reference.ciphers.hmac_sha1 import Conversion, authenticate
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.komano import komano_a2b
from maskproof.reference.multiplication import isw
from maskproof.reference.refresh import isw_refresh
from maskproof.reference.sharewise import resize, rol


# fmt: off
@gadget(word=8)
def aes128(
    k0: Sharing, k1: Sharing, k2: Sharing, k3: Sharing,
    k4: Sharing, k5: Sharing, k6: Sharing, k7: Sharing,
    k8: Sharing, k9: Sharing, k10: Sharing, k11: Sharing,
    k12: Sharing, k13: Sharing, k14: Sharing, k15: Sharing,
    p0: Sharing, p1: Sharing, p2: Sharing, p3: Sharing,
    p4: Sharing, p5: Sharing, p6: Sharing, p7: Sharing,
    p8: Sharing, p9: Sharing, p10: Sharing, p11: Sharing,
    p12: Sharing, p13: Sharing, p14: Sharing, p15: Sharing,
    rand: Rand,
    sbox: Callable[[Sharing, Rand], Sharing] = aes_sbox,
) -> list[Sharing]:
    """AES-128 with its key schedule, on the bytes of the key and of the block. SNI and PINI."""
    key = [k0, k1, k2, k3, k4, k5, k6, k7, k8, k9, k10, k11, k12, k13, k14, k15]
    block = [p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15]
    return aes.encrypt(key, block, rand, sbox)
# fmt: on


@gadget(word=64)
def ascon_p12(
    x0: Sharing,
    x1: Sharing,
    x2: Sharing,
    x3: Sharing,
    x4: Sharing,
    rand: Rand,
    multiply: Gate = isw,
    refresh: ascon.Refresh = isw_refresh,
    refreshed: int = 5,
) -> list[Sharing]:
    """Twelve rounds of the Ascon permutation. SNI and PINI."""
    return ascon.permute([x0, x1, x2, x3, x4], rand, 12, multiply, refresh, refreshed)


# fmt: off
@gadget(shares=2)
def speck64(
    l2: Sharing, l1: Sharing, l0: Sharing, k0: Sharing, x: Sharing, y: Sharing,
    decrypt: bool = False,
) -> list[Sharing]:
    """Speck64/128 with its key schedule, and no random word. Probing secure."""
    return (speck.decrypt if decrypt else speck.encrypt)([l2, l1, l0, k0], [x, y])


@gadget()
def simon64(
    k3: Sharing, k2: Sharing, k1: Sharing, k0: Sharing, x: Sharing, y: Sharing,
    rand: Rand,
    gates: Gates = PINI,
    decrypt: bool = False,
) -> list[Sharing]:
    """Simon64/128 with its key schedule. PINI."""
    return (simon.decrypt if decrypt else simon.encrypt)([k3, k2, k1, k0], [x, y], rand, gates)


@gadget()
def rectangle(
    k0: Sharing, k1: Sharing, k2: Sharing, k3: Sharing,
    a0: Sharing, a1: Sharing, a2: Sharing, a3: Sharing,
    rand: Rand,
    gates: Gates = PINI,
    decrypt: bool = False,
) -> list[Sharing]:
    """RECTANGLE-64/128 with its key schedule, on the low halves of a0 to a3. PINI."""
    direction = rectangle_cipher.decrypt if decrypt else rectangle_cipher.encrypt
    return direction([k0, k1, k2, k3], [resize(row, 16) for row in (a0, a1, a2, a3)], rand, gates)


@gadget(shares=2)
def hmac_sha1(
    k0: Sharing, k1: Sharing, k2: Sharing, k3: Sharing,
    rand: Rand,
    message: str = "Hi There",
    a2b: Conversion = komano_a2b,
) -> list[Sharing]:
    """HMAC-SHA-1 of one fixed message, under a key of four big-endian words. Probing secure."""
    key = [resize(rol(word, bits), 8) for word in (k0, k1, k2, k3) for bits in (8, 16, 24, 32)]
    return authenticate(key, message.encode(), rand, a2b)
# fmt: on

"""Whole ciphers as gadgets, with one input for each word, so that they can be checked by name."""

from collections.abc import Callable

from maskproof.reference.aes_sbox import aes_sbox
from maskproof.reference.ciphers import aes, ascon
from maskproof.reference.ciphers.gates import Gate
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.multiplication import isw
from maskproof.reference.refresh import isw_refresh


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

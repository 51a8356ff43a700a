"""Long circuits, for the claims and benchmarks about composition."""

from maskproof.reference.ciphers import aes, ascon
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.multiplication import isw
from maskproof.reference.refresh import isw_refresh, simple_refresh
from maskproof.reference.sharewise import rol, xor


def chain(x: Sharing, rand: Rand, gadgets: int = 400, sound: int = 400) -> Sharing:
    """Refresh x and AND it with x, again and again. After `sound` gadgets the refresh is simple."""
    for done in range(0, gadgets, 2):
        refresh = isw_refresh if done < sound else simple_refresh
        x = isw(refresh(x, rand), x, rand)
    return x


def flawed_chain(x: Sharing, rand: Rand) -> Sharing:
    """`chain` with the simple refresh throughout."""
    return chain(x, rand, sound=0)


def late_flaw_chain(x: Sharing, rand: Rand) -> Sharing:
    """`chain` with the simple refresh in its last link only."""
    return chain(x, rand, sound=398)


def chain_x10(x: Sharing, rand: Rand) -> Sharing:
    """`chain` with 4,000 gadgets."""
    return chain(x, rand, 4000, 4000)


@gadget(word=64)
def ascon_p12_x10(
    x0: Sharing, x1: Sharing, x2: Sharing, x3: Sharing, x4: Sharing, rand: Rand
) -> list[Sharing]:
    """120 rounds of Ascon."""
    state = [x0, x1, x2, x3, x4]
    for _ in range(10):
        state = ascon.permute(state, rand)
    return state


@gadget(word=8)
def aes128_x10(key: Sharing, block: Sharing, rand: Rand) -> list[Sharing]:
    """100 rounds of AES with their key schedules, starting from 16 copies of each byte."""
    state = [block] * 16
    for _ in range(10):
        state = aes.encrypt([key] * 16, state, rand)
    return state


def simon_without_refresh(x: Sharing, y: Sharing, rand: Rand, rounds: int = 44) -> list[Sharing]:
    """Simon's rounds, with no key, on ISW's multiplication alone."""
    for _ in range(rounds):
        x, y = xor(y, isw(rol(x, 1), rol(x, 8), rand), rol(x, 2)), x
    return [x, y]


def three_products(x: Sharing, y: Sharing, z: Sharing, rand: Rand) -> list[Sharing]:
    """No product has dependent operands, but together they give a share of y for free."""
    both = xor(x, y)
    return [isw(x, y, rand), isw(both, xor(y, z), rand), isw(z, both, rand)]

"""Gadgets wired together, for the claims about composition."""

import itertools
from collections.abc import Callable

from maskproof.reference.ciphers import ascon, speck
from maskproof.reference.ciphers.gates import BIRYUKOV
from maskproof.reference.ciphers.hmac_sha1 import masked_sum
from maskproof.reference.faulty.wiring import flawed_speck_round
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.komano import komano_a2b
from maskproof.reference.sharewise import xor
from maskproof.reference.two_share import biryukov_and, remask
from maskproof.reference.word import Word


@gadget(shares=2)
def and_xor_first(x: Sharing, y: Sharing) -> Sharing:
    """(x & y) ^ x on Biryukov's AND."""
    return xor(biryukov_and(x, y), x)


@gadget(shares=2)
def and_one_scratch(x: Sharing, y: Sharing) -> Sharing:
    """Biryukov's AND with one scratch register for both output shares."""
    w = ~y[1]
    scratch = x[0] | w
    first = (x[0] & y[0]) ^ scratch
    scratch = x[1] | w
    return [first, (x[1] & y[0]) ^ scratch]


@gadget(shares=2, public=("k",))
def speck_unshared_key(
    x: Sharing,
    y: Sharing,
    k: Word,
    one_round: Callable[..., list[Sharing]] = speck.speck_round,
    rounds: int = 2,
) -> list[Sharing]:
    """Rounds of Speck, all under one unshared round key."""
    for _ in range(rounds):
        x, y = one_round(x, y, [k, k.constant(0)])
    return [x, y]


@gadget(shares=2)
def speck_decayed(x: Sharing, y: Sharing, rand: Rand, number: int = 18) -> list[Sharing]:
    """Round `number` of `flawed_speck_round` under unshared keys, with the masks it has by then.

    x and y are that round's input, which is a permutation of the plaintext. `number` is 2 or more.
    """
    width = x[0].width
    key = [Word(0, width)] * 2
    states = [[key, [Word(1 << bit, width)] * 2] for bit in range(width)]
    for _ in range(number - 1):
        states = [flawed_speck_round(left, right, key) for left, right in states]
    # After one round, both masks are linear in the first mask of y.
    first = rand()
    left, right = (first.linear([int(state[half][1]) for state in states]) for half in (0, 1))
    return flawed_speck_round(remask(x, left), remask(y, right), key)


@gadget(word=64, shares=2)
def ascon_sbox_biryukov(
    x0: Sharing, x1: Sharing, x2: Sharing, x3: Sharing, x4: Sharing, rand: Rand
) -> list[Sharing]:
    """Ascon's S-box on Biryukov's AND, with no random word."""
    return ascon.ascon_sbox(x0, x1, x2, x3, x4, rand, BIRYUKOV.and_, refreshed=0)


@gadget(word=64)
def ascon_without_refresh(
    x0: Sharing, x1: Sharing, x2: Sharing, x3: Sharing, x4: Sharing, rand: Rand, rounds: int = 2
) -> list[Sharing]:
    """Rounds of Ascon-p on ISW, with no refresh."""
    return ascon.permute([x0, x1, x2, x3, x4], rand, rounds, refreshed=0)


@gadget(shares=2)
def sums_reusing_randoms(
    x: Sharing,
    y: Sharing,
    z: Sharing,
    rand: Rand,
    a2b: Callable[[Sharing, Rand], Sharing] = komano_a2b,
) -> Sharing:
    """(x + y) + z, with one random word for every B2A and the same two for every A2B."""

    def replay(*words: Word) -> Rand:
        tape = itertools.cycle(words)

        def draw(width: int | None = None, /) -> Word:
            return next(tape)

        return draw

    for_b2a, for_a2b = replay(rand()), replay(rand(), rand())
    for term in (y, z):
        x = masked_sum([x, term], 0, for_b2a, lambda total, _: a2b(total, for_a2b))
    return x

"""Faulty by design: Komano et al.'s faster HMAC-SHA-1, which unmasks SHA-1's middle rounds.

Neither variant is probing secure, since values that depend on the key are in the clear. The paper
does not say where the masked rounds lie; here they are split evenly between the two ends.
"""

from collections.abc import Sequence

from maskproof.reference.ciphers.hmac_sha1 import Conversion, authenticate_with, step
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.komano import komano_a2b
from maskproof.reference.randomness import sized
from maskproof.reference.refresh import simple_refresh
from maskproof.reference.word import Word


def _unmask(x: Sharing) -> Sharing:
    return [x[0] ^ x[1], x[0].constant(0)]


def _clear_step(number: int, state: list[Sharing], w: Sharing) -> list[Sharing]:
    def zero(width: int | None = None, /) -> Word:
        return w[0].constant(0)

    def add_up(x: Sharing, rand: Rand) -> Sharing:
        return [x[0] + x[1], zero()]

    return step(number, [_unmask(x) for x in state], _unmask(w), zero, add_up)


@gadget(shares=2)
def sha1_round_unmasked(
    a: Sharing, b: Sharing, c: Sharing, d: Sharing, e: Sharing, w: Sharing
) -> list[Sharing]:
    """A middle round of opt1 and opt2, which removes the masks. Not probing secure."""
    return _clear_step(20, [a, b, c, d, e], w)


def _partly_masked(
    key: Sequence[Sharing], message: bytes, rand: Rand, a2b: Conversion, clear: range
) -> list[Sharing]:
    rand = sized(rand, 32)

    def after_key(number: int, state: list[Sharing], w: Sharing) -> list[Sharing]:
        if number in clear:
            return _clear_step(number, state, w)
        if number == clear.stop:
            state = [simple_refresh(word, rand) for word in state]
        return step(number, state, w, rand, a2b)

    return authenticate_with(key, message, rand, a2b, after_key)


def insecure_opt1(
    key: Sequence[Sharing], message: bytes, rand: Rand, a2b: Conversion = komano_a2b
) -> list[Sharing]:
    """The tag, with the middle 40 rounds unmasked in each block after a key block."""
    return _partly_masked(key, message, rand, a2b, range(20, 60))


def insecure_opt2(
    key: Sequence[Sharing], message: bytes, rand: Rand, a2b: Conversion = komano_a2b
) -> list[Sharing]:
    """The tag, with the middle 60 rounds unmasked in each block after a key block."""
    return _partly_masked(key, message, rand, a2b, range(10, 70))

"""HMAC-SHA-1 on two shares, as Komano, Shimizu and Miyake (2019) mask it, but with fresh randoms.

Words stay under Boolean masks. A sum converts each operand to arithmetic shares, adds them share
by share, and converts back once. The key is shared bytes; the message and all lengths are public.
"""

from collections.abc import Callable, Sequence
from functools import partial

from maskproof.reference.ciphers.layout import require
from maskproof.reference.coron import goubin_b2a
from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.komano import komano_a2b
from maskproof.reference.randomness import sized
from maskproof.reference.refresh import simple_refresh
from maskproof.reference.sharewise import resize, rol, shl, xor, xor_public
from maskproof.reference.two_share import trichina_and
from maskproof.reference.word import Word

Conversion = Callable[[Sharing, Rand], Sharing]
Step = Callable[[int, list[Sharing], Sharing], list[Sharing]]
"""One of the 80 rounds: from its number, the state and its message word, the next state."""

_IV = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0)
_CONSTANTS = (0x5A827999, 0x6ED9EBA1, 0x8F1BBCDC, 0xCA62C1D6)


def masked_sum(terms: Sequence[Sharing], constant: int, rand: Rand, a2b: Conversion) -> Sharing:
    """The sum of a constant and Boolean sharings with independent masks."""
    value, mask = goubin_b2a(terms[0], rand)
    for term in terms[1:]:
        next_value, next_mask = goubin_b2a(term, rand)
        value, mask = value + next_value, mask + next_mask
    return a2b([value + constant if constant else value, mask], rand)


def step(
    number: int, state: list[Sharing], w: Sharing, rand: Rand, a2b: Conversion
) -> list[Sharing]:
    """Round `number` of the compression function."""
    a, b, c, d, e = state
    if number < 20:
        f = xor(trichina_and(b, xor(c, d), rand), d)
    elif 40 <= number < 60:
        f = xor(trichina_and(xor(b, c), xor(c, d), rand), c)
    else:
        f = xor(b, c, d)
    constant = _CONSTANTS[number // 20] % (1 << w[0].width)
    return [masked_sum([rol(a, 5), f, e, w], constant, rand, a2b), a, rol(b, 30), c, d]


@gadget(shares=2)
def sha1_round(
    a: Sharing,
    b: Sharing,
    c: Sharing,
    d: Sharing,
    e: Sharing,
    w: Sharing,
    rand: Rand,
    number: int = 0,
    a2b: Conversion = komano_a2b,
) -> list[Sharing]:
    """One round of SHA-1. A narrower word takes the low bits of the round constant."""
    return step(number, [a, b, c, d, e], w, rand, a2b)


def _public(data: bytes) -> list[Sharing]:
    return [[Word(byte, 8), Word(0, 8)] for byte in data]


def _sha1(
    data: Sequence[Sharing], rand: Rand, a2b: Conversion, first: Step, rest: Step
) -> list[Sharing]:
    """The digest's 20 bytes. The first block goes through `first`, and the others `rest`."""
    padding = b"\x80" + bytes((55 - len(data)) % 64) + (8 * len(data)).to_bytes(8)
    wide = [resize(byte, 32) for byte in (*data, *_public(padding))]
    # Every word gets a fresh mask: public bytes have none, and the key's are used in both hashes.
    words = [
        simple_refresh(xor(*map(shl, wide[i : i + 4], (24, 16, 8, 0))), rand)
        for i in range(0, len(wide), 4)
    ]
    h = [simple_refresh([Word(value, 32), Word(0, 32)], rand) for value in _IV]
    for start in range(0, len(words), 16):
        w, state = words[start : start + 16], h
        for i in range(80):
            if i >= 16:
                w.append(rol(xor(w[i - 3], w[i - 8], w[i - 14], w[i - 16]), 1))
            state = (rest if start else first)(i, state, w[i])
        h = [masked_sum(pair, 0, rand, a2b) for pair in zip(h, state, strict=True)]
    return [resize(rol(word, distance), 8) for word in h for distance in (8, 16, 24, 32)]


def authenticate_with(
    key: Sequence[Sharing], message: bytes, rand: Rand, a2b: Conversion, after_key: Step
) -> list[Sharing]:
    """`authenticate`, with `after_key` for the rounds of each block that follows a key block."""
    require("key", key, len(key), 8, 2)
    masked = partial(step, rand=rand, a2b=a2b)
    if len(key) > 64:
        key = _sha1(key, rand, a2b, masked, masked)
    key = [*key, *_public(bytes(64 - len(key)))]
    digest = _public(message)
    for pad in (0x36, 0x5C):
        digest = _sha1(
            [xor_public(byte, pad) for byte in key] + digest, rand, a2b, masked, after_key
        )
    return digest


def authenticate(
    key: Sequence[Sharing], message: bytes, rand: Rand, a2b: Conversion = komano_a2b
) -> list[Sharing]:
    """The tag's 20 shared bytes, for a key and a message of any length. All rounds are masked."""
    rand = sized(rand, 32)
    return authenticate_with(key, message, rand, a2b, partial(step, rand=rand, a2b=a2b))

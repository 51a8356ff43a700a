"""Linear and affine operations on Boolean sharings of any size. None needs a random word."""

from maskproof.reference.gadget import Sharing
from maskproof.reference.word import Word


def xor(x: Sharing, *others: Sharing) -> Sharing:
    """The XOR of sharings, share by share and left to right."""
    for y in others:
        x = [a ^ b for a, b in zip(x, y, strict=True)]
    return x


def xor_public(x: Sharing, value: Word | int) -> Sharing:
    """x ^ value. The value goes on one share only, since an even number of copies cancel."""
    return [x[0] ^ value, *x[1:]]


def invert(x: Sharing) -> Sharing:
    """~x."""
    return [~x[0], *x[1:]]


def shl(x: Sharing, distance: int) -> Sharing:
    """x << distance."""
    return [share << distance for share in x]


def rol(x: Sharing, distance: int) -> Sharing:
    """x rotated left, or right if the distance is negative."""
    return [share.rol(distance) for share in x]


def resize(x: Sharing, width: int) -> Sharing:
    """x truncated, or extended with zeros."""
    return [share.resize(width) for share in x]

"""The choice of non-linear gates for the bitsliced ciphers."""

from collections.abc import Callable
from typing import NamedTuple

from maskproof.reference.gadget import Rand, Sharing
from maskproof.reference.multiplication import pini1
from maskproof.reference.sharewise import invert
from maskproof.reference.two_share import biryukov_and, biryukov_or

Gate = Callable[[Sharing, Sharing, Rand], Sharing]


class Gates(NamedTuple):
    """A masked AND and a masked OR."""

    and_: Gate
    or_: Gate


PINI = Gates(pini1, lambda x, y, rand: invert(pini1(invert(x), invert(y), rand)))
"""Any share count. These gates may be wired together in any way."""

BIRYUKOV = Gates(lambda x, y, rand: biryukov_and(x, y), lambda x, y, rand: biryukov_or(x, y))
"""Two shares and no random word. These gates do not compose: check each circuit that uses them."""

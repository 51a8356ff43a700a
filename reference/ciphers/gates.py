"""The choice of non-linear gates for the bitsliced ciphers."""

from collections.abc import Callable
from typing import NamedTuple

from maskproof.reference.gadget import Rand, Sharing
from maskproof.reference.multiplication import isw, pini1
from maskproof.reference.refresh import isw_refresh
from maskproof.reference.sharewise import invert
from maskproof.reference.two_share import biryukov_and, biryukov_or

Gate = Callable[[Sharing, Sharing, Rand], Sharing]


class Gates(NamedTuple):
    """A masked AND and a masked OR."""

    and_: Gate
    or_: Gate


def _by_de_morgan(and_: Gate) -> Gates:
    return Gates(and_, lambda x, y, rand: invert(and_(invert(x), invert(y), rand)))


PINI = _by_de_morgan(pini1)
"""Any share count. These gates may be wired together in any way."""

REFRESHED_ISW = _by_de_morgan(lambda x, y, rand: isw(isw_refresh(x, rand), y, rand))
"""The same guarantee from ISW's refresh and multiplication, at twice the randomness."""

BIRYUKOV = Gates(lambda x, y, rand: biryukov_and(x, y), lambda x, y, rand: biryukov_or(x, y))
"""Two shares and no random word. These gates do not compose: check each circuit that uses them."""

"""First-order gates on two shares `[x1, x2]`, where `x2` is the mask.

The gates come from Table 1 of Biryukov, Dinu, Le Corre and Udovenko (CARDIS 2017). In all of them
a chain of XORs runs left to right, and each partial result is a wire.
"""

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.word import Word


@gadget(shares=2)
def biryukov_and(x: Sharing, y: Sharing) -> Sharing:
    """x & y in 7 operations and no random word.

    Probing secure on independent sharings, but not NI. The result's mask follows y's, so XORing
    the result with y leaks, while XORing it with x does not.
    """
    (x1, x2), y1, w = x, y[0], ~y[1]
    return [(x1 & y1) ^ (x1 | w), (x2 & y1) ^ (x2 | w)]


@gadget(shares=2)
def biryukov_and_dual(x: Sharing, y: Sharing) -> Sharing:
    """x & y by the other 7-operation circuit, which the paper does not list."""
    (x1, x2), y1, w = x, y[0], ~y[1]
    return [(x1 | y1) ^ (x1 & w), (x2 | y1) ^ (x2 & w)]


@gadget(shares=2)
def biryukov_and_sni(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """x & y in 9 operations and one random word. SNI."""
    r = rand()
    (x1, x2), y1, w = x, y[0], ~y[1]
    # The random goes in first: the sum of the two terms alone needs both shares of y.
    return [r ^ (x1 & y1) ^ (x1 | w), r ^ (x2 & y1) ^ (x2 | w)]


@gadget(shares=2)
def biryukov_or(x: Sharing, y: Sharing) -> Sharing:
    """x | y in 6 operations and no random word. Probing secure like `biryukov_and`, and not NI."""
    (x1, x2), (y1, y2) = x, y
    return [(x1 & y1) ^ (x1 | y2), (x2 | y1) ^ (x2 & y2)]


@gadget(shares=2)
def biryukov_or_sni(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """x | y in 8 operations and one random word. SNI."""
    (x1, x2), (y1, y2) = x, y
    r = rand()
    return [r ^ (x1 & y1) ^ (x1 | y2), r ^ (x2 | y1) ^ (x2 & y2)]


def and_under(x: Sharing, y: Sharing, mask: Word) -> Word:
    """(x & y) ^ mask in 8 operations. The three masks must be independent."""
    (x1, x2), (y1, y2) = x, y
    # The mask goes in first: two cross products summed on their own depend on a secret.
    return mask ^ (x1 & y1) ^ (x1 & y2) ^ (x2 & y1) ^ (x2 & y2)


def or_under(x: Sharing, y: Sharing, mask: Word) -> Word:
    """(x | y) ^ mask in 11 operations, by De Morgan's law."""
    return and_under([x[0], ~x[1]], [y[0], ~y[1]], ~mask)


@gadget(shares=2)
def trichina_and(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """x & y in 8 operations and one random word, the paper's baseline. SNI."""
    r = rand()
    return [r, and_under(x, y, r)]


@gadget(shares=2)
def de_morgan_or(x: Sharing, y: Sharing, rand: Rand) -> Sharing:
    """x | y in 11 operations and one random word, the paper's baseline. SNI."""
    r = rand()
    return [r, or_under(x, y, r)]


def remask(x: Sharing, mask: Word) -> Sharing:
    """x under a new mask, which must be independent of the old one."""
    # The new mask goes on before the old one comes off, or x is in the clear.
    return [x[0] ^ mask ^ x[1], mask]


def xor_keeping_mask(x: Sharing, y: Sharing) -> Sharing:
    """x ^ y under the mask of x, which must be independent of that of y."""
    return [x[0] ^ y[0] ^ y[1], x[1]]


def shift_in_ones(x: Sharing, distance: int) -> Sharing:
    """x << distance with the vacated bits set, in 3 operations."""
    return [(x[0] << distance) | ((1 << distance) - 1), x[1] << distance]

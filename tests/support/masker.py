"""Share and unshare integers from a seeded tape, for the tests of the masked ciphers."""

import operator
import random
from functools import reduce

from hypothesis import strategies as st

from maskproof.reference import Word

seeds = st.integers(0, 2**32)


def words(width):
    """Integers of this width, with the corners that long carry chains need."""
    top = 2**width - 1
    return st.integers(0, top) | st.sampled_from([0, 1, top, top >> 1, top ^ top >> 1])


def vectors(count, width):
    return st.lists(words(width), min_size=count, max_size=count)


class Masker:
    """A `Rand` that also makes sharings. `drawn` has the width of each word drawn."""

    def __init__(self, seed, width, shares=2):
        self.tape = random.Random(seed)
        self.width = width
        self.shares = shares
        self.drawn = []

    def __call__(self, width=None):
        self.drawn.append(width or self.width)
        return self._word(self.drawn[-1])

    def _word(self, width):
        return Word(self.tape.getrandbits(width), width)

    def share(self, value, width=None, remove=operator.xor):
        masks = [self._word(width or self.width) for _ in range(self.shares - 1)]
        return [reduce(remove, masks, Word(value, width or self.width)), *masks]

    def share_all(self, values, width=None):
        return [self.share(value, width) for value in values]


def unmask(sharing):
    return int(reduce(operator.xor, sharing))


def unmask_all(sharings):
    return [unmask(sharing) for sharing in sharings]

"""Sources of random words for code that works at more than one width."""

from maskproof.reference.gadget import Rand
from maskproof.reference.word import Word


def sized(rand: Rand, default: int) -> Rand:
    """The same source, giving words of `default` bits unless told otherwise."""

    def draw(width: int | None = None, /) -> Word:
        return rand(default if width is None else width)

    return draw

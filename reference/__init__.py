"""The word type, and masked algorithms written against it."""

from maskproof.reference.gadget import Rand, Sharing, gadget
from maskproof.reference.word import Word, register

__all__ = ["Rand", "Sharing", "Word", "gadget", "register"]

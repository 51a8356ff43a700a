"""Turn an unmasked function into the cheapest masked circuit that the composition rules accept."""

from maskproof.verify.compose.composition import Composition, compose

__all__ = ["Composition", "compose"]

"""Claims about the table-free field multiplications of Wang et al."""

import itertools

from maskproof.reference.field import barrett_mul16, barrett_mul256
from maskproof.reference.word import Word
from maskproof.verify.audit.claim import Outcome
from maskproof.verify.audit.procedure import procedure
from maskproof.verify.claims.unmasked import product


@procedure
def barrett(word: int, **constants: int) -> Outcome:
    """Whether Barrett's reduction gives the field product, with these constants in GF(256).

    Every step after the first carry-less product is linear, so both sides are bilinear, and they
    agree on all operands if they agree on the powers of X.
    """
    multiply = barrett_mul16 if word == 4 else barrett_mul256
    for a, b in itertools.product([1 << bit for bit in range(word)], repeat=2):
        computed = int(multiply(Word(a, word), Word(b, word), **constants))
        expected = product(a, b, word)
        if computed != expected:
            return Outcome(
                "broken", "checked", f"{a:#x} * {b:#x} is {expected:#x}, not {computed:#x}"
            )
    return Outcome("holds", "checked", f"right on all {word**2} pairs of a basis, so on all pairs")

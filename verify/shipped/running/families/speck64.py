"""Speck64/128. The key is the big-endian words l2, l1, l0, k0, and a block is x, y."""

from maskproof.reference.ciphers import speck
from maskproof.reference.specs import speck as standard
from maskproof.verify.shipped.running.families import Family, Lengths, Masker, Task, joined, words
from maskproof.verify.shipped.running.families.simon64 import FAMILY as SIMON


def _reference(name: str, masker: Masker, task: Task, decrypt: bool) -> bytes:
    direction = speck.decrypt if decrypt else speck.encrypt
    return masker.combine(direction(masker.share(task.key, 4), masker.share(task.data, 4)))


def _specification(name: str, task: Task, decrypt: bool) -> bytes:
    direction = standard.decrypt if decrypt else standard.encrypt
    return joined(direction(words(task.key, 4), words(task.data, 4)), 4)


# Simon has the same functions, on the same words.
FAMILY = Family(Lengths(16, 16), Lengths(8, 8), True, SIMON.assembly, _reference, _specification)

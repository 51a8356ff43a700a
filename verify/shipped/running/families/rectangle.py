"""RECTANGLE-64/128. The key is four big-endian rows of 32 bits, and a block four of 16."""

from collections.abc import Sequence

from maskproof.reference.ciphers import rectangle
from maskproof.reference.specs import rectangle as standard
from maskproof.verify.shipped.running.families import Family, Lengths, Masker, Task, joined, words
from maskproof.verify.shipped.running.session import Session, pack, unpack


def _assembly(session: Session, tasks: Sequence[Task], decrypt: bool) -> list[bytes]:
    lane = 2 if session.cipher.target == "avx2" else 4
    (keys,) = session.call("expand_key", key=pack([task.key for task in tasks], lane))
    block = pack([task.data for task in tasks], lane)
    (result,) = session.call("decrypt" if decrypt else "encrypt", keys=keys, block=block)
    return unpack(result.combined(), len(tasks), lane)


def _reference(name: str, masker: Masker, task: Task, decrypt: bool) -> bytes:
    direction = rectangle.decrypt if decrypt else rectangle.encrypt
    key, block = masker.share(task.key, 4), masker.share(task.data, 2)
    return masker.combine(direction(key, block, masker.rand))


def _specification(name: str, task: Task, decrypt: bool) -> bytes:
    direction = standard.decrypt if decrypt else standard.encrypt
    return joined(direction(words(task.key, 4), words(task.data, 2)), 2)


FAMILY = Family(Lengths(16, 16), Lengths(8, 8), True, _assembly, _reference, _specification)

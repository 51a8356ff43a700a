"""Simon64/128. The key is the big-endian words k3, k2, k1, k0, and a block is x, y."""

from collections.abc import Sequence

from maskproof.reference.ciphers import simon
from maskproof.reference.specs import simon as standard
from maskproof.verify.shipped.running.families import Family, Lengths, Masker, Task, joined, words
from maskproof.verify.shipped.running.session import Session, pack, unpack


def _assembly(session: Session, tasks: Sequence[Task], decrypt: bool) -> list[bytes]:
    (keys,) = session.call("expand_key", key=pack([task.key for task in tasks], 4))
    block = pack([task.data for task in tasks], 4)
    (result,) = session.call("decrypt" if decrypt else "encrypt", keys=keys, block=block)
    return unpack(result.combined(), len(tasks), 4)


def _reference(name: str, masker: Masker, task: Task, decrypt: bool) -> bytes:
    direction = simon.decrypt if decrypt else simon.encrypt
    key, block = masker.share(task.key, 4), masker.share(task.data, 4)
    return masker.combine(direction(key, block, masker.rand))


def _specification(name: str, task: Task, decrypt: bool) -> bytes:
    direction = standard.decrypt if decrypt else standard.encrypt
    return joined(direction(words(task.key, 4), words(task.data, 4)), 4)


FAMILY = Family(Lengths(16, 16), Lengths(8, 8), True, _assembly, _reference, _specification)

"""Ciphers with a key of 16 bytes and a block of 8, in big-endian words as in their papers."""

import inspect
from collections.abc import Sequence
from types import ModuleType

from maskproof.reference.ciphers import rectangle, simon, speck
from maskproof.reference.specs import rectangle as standard_rectangle
from maskproof.reference.specs import simon as standard_simon
from maskproof.reference.specs import speck as standard_speck
from maskproof.verify.shipped.running.families import Family, Lengths, Masker, Task, joined, words
from maskproof.verify.shipped.running.session import Session, pack, unpack


def _assembly(session: Session, tasks: Sequence[Task], decrypt: bool) -> list[bytes]:
    lane = session.unit.bits // 8 // session.unit.instances
    (keys,) = session.call("expand_key", key=pack([task.key for task in tasks], lane))
    block = pack([task.data for task in tasks], lane)
    (result,) = session.call("decrypt" if decrypt else "encrypt", keys=keys, block=block)
    return unpack(result.combined(), len(tasks), lane)


def _family(masked: ModuleType, standard: ModuleType, width: int) -> Family:
    """The words of a key have 4 bytes, and those of a block `width`."""

    def reference(masker: Masker, task: Task, decrypt: bool) -> bytes:
        direction = masked.decrypt if decrypt else masked.encrypt
        rand = [masker.rand] if "rand" in inspect.signature(direction).parameters else []
        key, block = masker.share(task.key, 4), masker.share(task.data, width)
        return masker.combine(direction(key, block, *rand))

    def specification(task: Task, decrypt: bool) -> bytes:
        direction = standard.decrypt if decrypt else standard.encrypt
        return joined(direction(words(task.key, 4), words(task.data, width)), width)

    return Family(Lengths(16, 16), Lengths(8, 8), True, _assembly, reference, specification)


RECTANGLE = _family(rectangle, standard_rectangle, 2)
SIMON = _family(simon, standard_simon, 4)
SPECK = _family(speck, standard_speck, 4)

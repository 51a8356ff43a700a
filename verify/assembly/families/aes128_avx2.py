"""AES-128 on AVX2, where each half of a word holds the bytes of one instance."""

from collections.abc import Sequence

from maskproof.reference.aes_sbox import aes_sbox, aes_sbox_tower
from maskproof.reference.ciphers import aes
from maskproof.reference.specs import aes as standard
from maskproof.verify.assembly.families import Family, Lengths, Masker, Task
from maskproof.verify.assembly.session import Session

_BYTES = 16


def _assembly(session: Session, tasks: Sequence[Task], decrypt: bool) -> list[bytes]:
    (keys,) = session.call("expand_key", key=b"".join(task.key for task in tasks))
    (result,) = session.call("encrypt", keys=keys, block=b"".join(task.data for task in tasks))
    both = result.combined()
    return [both[:_BYTES], both[_BYTES:]]


def _reference(name: str, masker: Masker, task: Task, decrypt: bool) -> bytes:
    key, block = masker.share(task.key, 1), masker.share(task.data, 1)
    sbox = aes_sbox if name == "aes128_x254" else aes_sbox_tower
    return masker.combine(aes.encrypt(key, block, masker.rand, sbox))


def _specification(name: str, task: Task, decrypt: bool) -> bytes:
    return bytes(standard.encrypt(task.key, task.data))


_BLOCK = Lengths(_BYTES, _BYTES)
FAMILY = Family(_BLOCK, _BLOCK, False, _assembly, _reference, _specification)

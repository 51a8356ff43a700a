"""HMAC-SHA-1. The assembly takes whole blocks of big-endian words, so the padding is done here."""

import sys
from collections.abc import Iterator, Sequence

from maskproof.reference.ciphers import hmac_sha1
from maskproof.reference.specs import hmac_sha1 as standard
from maskproof.verify.shipped.running.families import Family, Lengths, Masker, Task
from maskproof.verify.shipped.running.session import Session, Shared, pack, unpack

_BLOCK = 64
_INITIAL = bytes.fromhex("67452301 efcdab89 98badcfe 10325476 c3d2e1f0")


def _blocks(strings: Sequence[bytes], before: int) -> Iterator[bytes]:
    """The padded blocks of each instance's string, which follows so many hashed bytes."""
    length = len(strings[0])
    padding = b"\x80" + bytes((55 - length) % _BLOCK) + (8 * (before + length)).to_bytes(8)
    padded = [each + padding for each in strings]
    for at in range(0, len(padded[0]), _BLOCK):
        yield pack([each[at : at + _BLOCK] for each in padded], 4)


def _key_block(session: Session, keys: Sequence[bytes]) -> bytes | Shared:
    if len(keys[0]) <= _BLOCK:
        return pack([key.ljust(_BLOCK, b"\0") for key in keys], 4)
    chain: bytes | Shared = pack([_INITIAL] * len(keys), 4)
    for block in _blocks(keys, 0):
        (digest,) = session.call("hash_key", chain=chain, block=block)
        chain = digest
    # The digest stays in shares. The zeros are shared too, as the claim is for uniform sharings.
    zeros = session.share(digest.argument, bytes((_BLOCK - len(_INITIAL)) * len(keys)))
    return digest._replace(data=digest.data + zeros)


def _assembly(session: Session, tasks: Sequence[Task], decrypt: bool) -> list[bytes]:
    (state,) = session.call("expand_key", key=_key_block(session, [task.key for task in tasks]))
    *blocks, last = _blocks([task.data for task in tasks], _BLOCK)
    for block in blocks:
        (state,) = session.call("absorb", keys=state, message=block)
    (tag,) = session.call("finish", state=state, last=last)
    return unpack(tag.combined(), len(tasks), 4)


def _reference(masker: Masker, task: Task, decrypt: bool) -> bytes:
    return masker.combine(hmac_sha1.authenticate(masker.share(task.key, 1), task.data, masker.rand))


def _specification(task: Task, decrypt: bool) -> bytes:
    return standard.authenticate(task.key, task.data)


_ANY = Lengths(0, sys.maxsize)
HMAC = Family(_ANY, _ANY, False, _assembly, _reference, _specification)

"""The Ascon permutation. It has no key, and a state is five big-endian 64-bit words."""

from collections.abc import Sequence

import numpy as np

from maskproof.reference.ciphers import ascon
from maskproof.reference.specs import ascon as standard
from maskproof.verify.shipped.running.families import Family, Lengths, Masker, Task, joined, words
from maskproof.verify.shipped.running.session import Session, pack, unpack


def _transposed(state: bytes, rows: int) -> bytes:
    """Read the bits of each little-endian 64-bit word as so many rows, and list their columns."""
    bits = np.unpackbits(np.frombuffer(state, np.uint8), bitorder="little").reshape(5, rows, -1)
    return np.packbits(bits.swapaxes(1, 2), bitorder="little").tobytes()


def _assembly(session: Session, tasks: Sequence[Task], decrypt: bool) -> list[bytes]:
    interleaved = session.unit.target == "armv7m"
    state = pack([task.data for task in tasks], 8)
    (shared,) = session.call("permute", state=_transposed(state, 32) if interleaved else state)
    result = shared.combined()
    return unpack(_transposed(result, 2) if interleaved else result, len(tasks), 8)


def _family(rounds: int) -> Family:
    def reference(masker: Masker, task: Task, decrypt: bool) -> bytes:
        return masker.combine(ascon.permute(masker.share(task.data, 8), masker.rand, rounds))

    def specification(task: Task, decrypt: bool) -> bytes:
        return joined(standard.permute(words(task.data, 8), rounds), 8)

    return Family(Lengths(0, 0), Lengths(40, 40), False, _assembly, reference, specification)


P12, P8 = _family(12), _family(8)

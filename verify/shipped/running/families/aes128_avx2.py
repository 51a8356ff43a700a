"""AES-128 on AVX2. Its calls are those of ARM, but its S-boxes are Wang's."""

from maskproof.reference.aes_sbox import aes_sbox, aes_sbox_tower
from maskproof.reference.ciphers import aes
from maskproof.verify.shipped.running.families import Masker, Task, aes128


def _reference(name: str, masker: Masker, task: Task, decrypt: bool) -> bytes:
    key, block = masker.share(task.key, 1), masker.share(task.data, 1)
    sbox = aes_sbox if name == "aes128_x254" else aes_sbox_tower
    return masker.combine(aes.encrypt(key, block, masker.rand, sbox))


FAMILY = aes128.FAMILY._replace(reference=_reference)

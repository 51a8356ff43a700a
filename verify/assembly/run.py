"""Run a shipped cipher on bytes."""

import os

from maskproof.extraction.errors import InputError
from maskproof.verify.assembly.choose import DEFAULT_VARIANT, require_usable
from maskproof.verify.shipped.dist import Dist
from maskproof.verify.shipped.running.families import Lengths, Masker, Task, family_of
from maskproof.verify.shipped.running.session import Session
from maskproof.verify.shipped.table import ciphers, find


def run_cipher(
    name: str,
    data: bytes,
    *,
    target: str,
    key: bytes | None = None,
    shares: int | None = None,
    variant: str | None = None,
    decrypt: bool = False,
) -> bytes:
    """Share the key and the data with system randomness, run the cipher, and recombine its result.

    Args:
        target: "armv7m" or "avx2" for the shipped assembly, or "python" for the masked reference.
        shares: it may be left out if the cipher ships with only one count.
        variant: of the assembly; by default, "hardened".

    Raises:
        InputError: it does not ship in this form, cannot run here, or takes other lengths.
        NotEstablished: an `InputError` for a hardened variant that does not meet its claim.
    """
    if target == "python":
        if variant not in (None, "plain"):
            raise InputError(f"the python target has only the plain variant, not {variant}")
        cipher = find(name, None, shares, "plain", ciphers())  # at the counts of the assembly
    else:
        cipher = find(name, target, shares, variant or DEFAULT_VARIANT, ciphers())
    family = family_of(cipher)
    if decrypt and not family.decrypts:
        raise InputError(f"{name} does not decrypt")
    if key is None and family.key.most:
        raise InputError(f"{name} needs a key: give --key HEX")
    if key is not None and not family.key.most:
        raise InputError(f"{name} takes no key")
    task = Task(key or b"", data)
    _require_length(f"the key of {name}", task.key, family.key)
    _require_length(f"the input of {name}", task.data, family.data)
    if target == "python":
        return family.reference(Masker(cipher.shares, os.urandom), task, decrypt)
    require_usable(cipher)
    session = Session(cipher, Dist().read(cipher)[0])
    return family.assembly(session, [task] * cipher.instances, decrypt)[0]


def _require_length(what: str, data: bytes, lengths: Lengths) -> None:
    if not lengths.least <= len(data) <= lengths.most:
        allowed = " to ".join(map(str, dict.fromkeys(lengths)))
        raise InputError(f"{what} has {allowed} bytes, not {len(data)}")

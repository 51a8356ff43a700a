"""Run a shipped cipher on bytes, and test one against its specification."""

import os
import random

from maskproof.extraction.errors import InputError
from maskproof.extraction.tools import Fault
from maskproof.verify.assembly.choose import DEFAULT_VARIANT, require_hardened, require_usable
from maskproof.verify.shipped import ciphers
from maskproof.verify.shipped.dist import Dist
from maskproof.verify.shipped.running.families import Lengths, Masker, Task, family_of
from maskproof.verify.shipped.running.session import Session

_SAMPLE_BYTES = 150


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
        # The reference runs at the share counts of the assembly.
        named = [each for each in ciphers.shipped() if each.name == name]
        counts = sorted({each.shares for each in named if each.variant == "plain"})
        if counts and shares not in (None, *counts):
            raise InputError(
                f"{name} ships with shares {', '.join(map(str, counts))}, not {shares}"
            )
        cipher = ciphers.find(name, named[0].target if named else target, shares)
    else:
        variant = variant or DEFAULT_VARIANT
        if variant == "hardened" and name in ciphers.names():
            require_hardened(name, target, shares)
        cipher = ciphers.find(name, target, shares, variant)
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
        return family.reference(name, Masker(cipher.shares, os.urandom), task, decrypt)
    require_usable(cipher)
    session = Session(cipher, Dist().read(cipher)[0])
    return family.assembly(session, [task] * cipher.instances, decrypt)[0]


def _require_length(what: str, data: bytes, lengths: Lengths) -> None:
    if not lengths.least <= len(data) <= lengths.most:
        allowed = " to ".join(map(str, dict.fromkeys(lengths)))
        raise InputError(f"{what} has {allowed} bytes, not {len(data)}")


def compare(session: Session, seed: int) -> None:
    """Raise `Fault` unless pseudorandom instances give the results of the specification."""
    cipher, family, source = session.cipher, family_of(session.cipher), random.Random(seed)
    lengths = [
        source.randint(least, max(least, min(most, _SAMPLE_BYTES)))
        for least, most in (family.key, family.data)
    ]
    tasks = [Task(*map(source.randbytes, lengths)) for _ in range(cipher.instances)]
    for decrypt in (False, True) if family.decrypts else (False,):
        results = family.assembly(session, tasks, decrypt)
        for index, (task, found) in enumerate(zip(tasks, results, strict=True)):
            if found != (wanted := family.specification(cipher.name, task, decrypt)):
                raise Fault(
                    f"{cipher.id} differs from its specification{' in decryption' * decrypt}, in "
                    f"instance {index}: {found.hex()} for {wanted.hex()}"
                )

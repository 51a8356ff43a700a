"""Hand a routine over: its assembly, a C header, an example and the evidence."""

import json
import warnings
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from maskproof.extraction.errors import InputError
from maskproof.extraction.lock import digest
from maskproof.extraction.tools import Fault, Unavailable
from maskproof.extraction.writers.folder import new_files, write_files
from maskproof.verify.assembly.choose import DEFAULT_VARIANT, refusal, require_usable
from maskproof.verify.assembly.choose import find_unit as find_unit
from maskproof.verify.assembly.emit_cipher import cipher_texts
from maskproof.verify.assembly.programs import render
from maskproof.verify.evidence.routine import evidence, run_samples
from maskproof.verify.shipped.ciphers import VARIANTS as VARIANTS
from maskproof.verify.shipped.ciphers import Cipher
from maskproof.verify.shipped.dist import Dist, record_of
from maskproof.verify.shipped.jasminc import Job, Unit
from maskproof.verify.shipped.routines import Routine, shipped


def emit(
    name: str,
    folder: str | Path,
    *,
    target: str,
    shares: int | None = None,
    variant: str = DEFAULT_VARIANT,
    force: bool = False,
) -> list[Path]:
    """Write four files into `folder`, and return their paths: assembly, header, example, evidence.

    `name` is a routine or a cipher. A plain routine at a share count that does not ship is compiled
    with jasminc, and must pass a test here. Code whose claim has no evidence is written with a
    warning, and its `claim.rests_on` is null.

    Args:
        target: "armv7m" or "avx2".
        shares: it may be left out if the routine ships with only one count.
        variant: "hardened"; "plain", whose claim is in the value model only; or, for a cipher, its
            "unmasked" baseline.
        force: replace files of the same names that differ.

    Raises:
        InputError: there is no such routine, it cannot be built here, or a file is in the way.
            No file has then been written.
        NotEstablished: an `InputError` for code that does not meet its claim.
    """
    if variant not in VARIANTS:
        raise InputError(f"no variant {variant!r}; choose from {', '.join(VARIANTS)}")
    unit = find_unit(name, target, shares, variant)
    require_usable(unit)
    if isinstance(unit, Cipher):
        # Deciding the claim can take a minute, so the usual clash is looked for first.
        new_files(folder, {Path(folder, f"{unit.symbol}.s"): Dist().read(unit)[0].encode()}, force)
        texts, known = cipher_texts(unit, example_commands(unit))
        results = known["whole_ciphers"]
    else:
        texts, known = _texts(unit)
        results = [known["machine_code"]["security"]]
        if known["machine_code"]["equivalence"]["verdict"] == "broken":
            raise Fault(f"{unit.id} differs from {unit.reference}")
    if any(result["verdict"] == "broken" for result in results):
        raise refusal(unit, "is broken")
    known["version"] = version("maskproof")
    known["sha256"] = {unit.symbol + end: digest(text) for end, text in texts.items()}
    texts["_evidence.json"] = json.dumps(known, indent=2, ensure_ascii=False) + "\n"
    files = {Path(folder, unit.symbol + end): text.encode() for end, text in texts.items()}
    write_files(folder, files, force)
    if not is_established(known):
        warnings.warn(f"the claim of {unit.id} is not established", stacklevel=2)
    return list(files)


def is_established(known: dict[str, Any]) -> bool:
    """Whether the contents of an evidence file support whatever it claims."""
    return known["claim"] is None or known["claim"]["rests_on"] is not None


def example_commands(routine: Unit) -> list[str]:
    """The shell commands that build and run the example, in its folder."""
    files = f"-o example {routine.symbol}_example.c {routine.symbol}.s"
    if routine.target == "avx2":
        return [f"cc -O2 {files}", "./example"]
    return [
        "arm-none-eabi-gcc -mcpu=cortex-m3 -mthumb -O2 -ffreestanding -nostdlib "
        f"-Wl,--section-start=.vectors=0,-e,reset,-z,noexecstack {files}",
        "qemu-system-arm -M netduino2 -display none -semihosting -kernel example",
    ]


def _texts(routine: Routine) -> tuple[dict[str, str], dict[str, Any]]:
    if routine in shipped():
        assembly, record = Dist().read(routine)
        try:
            tested = run_samples(routine, assembly)
        except Unavailable as reason:
            tested = {"evidence": None, "reason": f"not run here: {reason}"}
    else:
        sizes = [x.shares for x in shipped() if replace(x, shares=routine.shares) == routine]
        unshipped = f"{routine.name} ships with {', '.join(map(str, sizes))} shares"
        try:
            job = Job.of(routine)
            assembly = job.run()
            record, tested = record_of(job, assembly), run_samples(routine, assembly)
        except Unavailable as reason:
            needed = f"{routine.shares} must be compiled with jasminc and tested here"
            raise Unavailable(f"{unshipped}; {needed}, but {reason}") from reason
        except Fault as fault:
            failure = f"its source does not work with {routine.shares}"
            raise InputError(f"{unshipped}, and {failure}: {fault}") from fault
    known = evidence(routine, record, tested, None if routine in shipped() else assembly)
    texts = {
        ".s": assembly,
        ".h": render("header.h", routine=routine, claim=known["claim"], jasmin=known["jasmin"]),
        "_example.c": render("example.c", routine=routine, commands=example_commands(routine)),
    }
    return texts, known

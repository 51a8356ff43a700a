"""Hand a routine over: its assembly, a C header, an example and the evidence."""

import json
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from maskproof.extraction.errors import InputError
from maskproof.verify.assembly import ciphers
from maskproof.verify.assembly.build import Dist, record_of
from maskproof.verify.assembly.ciphers import VARIANTS as VARIANTS
from maskproof.verify.assembly.ciphers import Cipher
from maskproof.verify.assembly.emit_cipher import cipher_texts
from maskproof.verify.assembly.evidence import evidence, run_samples
from maskproof.verify.assembly.jasminc import Job, Unit
from maskproof.verify.assembly.programs import Fault, Unavailable, render
from maskproof.verify.assembly.routines import Routine, find, shipped
from maskproof.verify.folder import new_files, write_files


def emit(
    name: str,
    folder: str | Path,
    *,
    target: str,
    shares: int | None = None,
    variant: str = "plain",
    force: bool = False,
) -> list[Path]:
    """Write four files into `folder`, and return their paths: assembly, header, example, evidence.

    `name` is a routine or a cipher. A plain routine at a share count that does not ship is compiled
    with jasminc, and must pass a test here.

    Args:
        target: "armv7m" or "avx2".
        shares: it may be left out if the routine ships with only one count.
        variant: "plain", "hardened" or, for a cipher, its "unmasked" baseline.
        force: replace files of the same names that differ.

    Raises:
        InputError: there is no such routine, it cannot be built here, or a file is in the way.
            No file has then been written.
    """
    if variant not in VARIANTS:
        raise InputError(f"no variant {variant!r}; choose from {', '.join(VARIANTS)}")
    unit = find_unit(name, target, shares, variant)
    if isinstance(unit, Cipher):
        # Deciding the claim can take a minute, so the usual clash is looked for first.
        new_files(folder, {Path(folder, f"{unit.symbol}.s"): Dist().read(unit)[0].encode()}, force)
    texts = cipher_texts(unit, example_commands(unit)) if isinstance(unit, Cipher) else _texts(unit)
    files = {Path(folder, unit.symbol + end): text.encode() for end, text in texts.items()}
    write_files(folder, files, force)
    return list(files)


def find_unit(name: str, target: str, shares: int | None = None, variant: str = "plain") -> Unit:
    """The cipher or the routine of this name."""
    is_routine = any(each.name == name for each in shipped())
    is_cipher = not is_routine and get_close_matches(name, ciphers.names())
    return (ciphers.find if is_cipher else find)(name, target, shares, variant)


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


def _texts(routine: Routine) -> dict[str, str]:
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
            raise Fault(f"{unshipped}, and {failure}: {fault}") from fault
    known = evidence(routine, record, tested, assembly)
    return {
        ".s": assembly,
        ".h": render("header.h", routine=routine, claim=known["claim"], jasmin=known["jasmin"]),
        "_example.c": render("example.c", routine=routine, commands=example_commands(routine)),
        "_evidence.json": json.dumps(known, indent=2, ensure_ascii=False) + "\n",
    }

"""What the shipped routines cost: counted and modelled on ARM, measured on AVX2."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import capstone
from elftools.elf.elffile import ELFFile

from maskproof.extraction.tools import Fault, call
from maskproof.verify.assembly.cost_cipher import cipher_costs
from maskproof.verify.assembly.cycles import cycles
from maskproof.verify.assembly.published import published
from maskproof.verify.shipped import ciphers
from maskproof.verify.shipped.jasminc import Unit
from maskproof.verify.shipped.routines import Routine, select, shipped
from maskproof.verify.shipped.running.arm import Arm, Trace
from maskproof.verify.shipped.running.avx2 import Avx2, program
from maskproof.verify.shipped.running.execute import compare, sample

Row = dict[str, Any]
_UNITS = ("operations", "loads", "stores")


def costs(pattern: str, progress: Callable[[str], object] = lambda _: None) -> list[Row]:
    """One row, as docs/assembly.md describes it, for each routine whose id begins with `pattern`.

    A cipher has a row for each of its functions.

    Raises:
        InputError: nothing matches, a target cannot run here, or a routine gives a wrong result.
    """
    rows = []
    units: list[Unit] = [*shipped(), *ciphers.shipped()]
    for routine in select(units, pattern):
        progress(routine.id)
        if not routine.path.exists():
            raise Fault(f"{routine.id} has not been built")
        if isinstance(routine, ciphers.Cipher):
            rows += cipher_costs(routine)
            continue
        measure = _arm if routine.target == "armv7m" else _avx2
        row = {"name": routine.name, "target": routine.target, "shares": routine.shares}
        row["variant"] = routine.variant
        assembly = routine.path.read_text(encoding="utf-8")
        rows.append(row | {"randoms": routine.randoms} | measure(routine, assembly))
    return rows


def _arm(routine: Routine, assembly: str) -> Row:
    machine, trace, inputs = Arm(routine, assembly), Trace(), sample(routine, 0)
    compare(machine, inputs)
    machine.run(inputs, trace)
    modelled, paper = cycles(machine.code, trace), published(routine)
    theirs = None
    if paper:
        ratios = {model: modelled[model] / figure for model, figure in paper.cycles.items()}
        theirs = paper._asdict() | {"ratios": ratios}
    return {
        "instructions": len(trace.addresses),
        "bytes": len(machine.code),
        "stack": trace.stack,
        "cycles": modelled,
        "published": theirs,
    }


def _avx2(routine: Routine, assembly: str) -> Row:
    machine = Avx2(routine, assembly)
    compare(machine, sample(routine, 0))
    timing = program("timing.c", "-mavx2", f"-DCOMPUTES={routine.computes}")
    masked, unmasked, *each = map(float, call([timing, *machine.arguments()]).split())
    with machine.library.open("rb") as stream:
        elf: Any = ELFFile(stream)
        code = elf.get_section_by_name(".text").data()
    mix, rates = instruction_mix(code), dict(zip(_UNITS, each, strict=True))
    return {
        "bytes": len(code),
        "nanoseconds": masked,
        "unmasked_nanoseconds": unmasked,
        "mix": mix,
        "nanoseconds_each": rates,
        "bound_nanoseconds": max(mix[unit] * rates[unit] for unit in _UNITS) if mix else None,
    }


def instruction_mix(code: bytes) -> dict[str, int] | None:
    """The vector operations, loads and stores of straight-line x86-64 code; None if it branches.

    An operation with an operand in memory is a load too. A move between registers is free.
    """
    decoder, mix = capstone.Cs(capstone.CS_ARCH_X86, capstone.CS_MODE_64), Counter[str]()
    for _, _, mnemonic, operands in decoder.disasm_lite(code, 0):
        if mnemonic == "ret":
            return {unit: mix[unit] for unit in _UNITS}
        if mnemonic.startswith(("j", "call")):
            break
        if "ymm" in operands:
            destination, _, sources = operands.partition(",")
            mix["stores"] += "[" in destination
            mix["loads"] += "[" in sources
            mix["operations"] += not mnemonic.startswith(("vmov", "vpbroadcast"))
    return None

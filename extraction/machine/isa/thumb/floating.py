"""Thumb-2 moves to, from and between floating-point registers, which integer code uses as storage.

Each single register is a place of its own, and a double one is its two singles.
"""

import struct
from collections.abc import Sequence

from maskproof.extraction.machine.isa.thumb.state import SINGLES, Build, Core, Decoded, alu
from maskproof.extraction.machine.processor import Execute

_PARTS = {
    **{f"d{n}": SINGLES[2 * n : 2 * n + 2] for n in range(16)},
    **{f"d{n}[{half}]": (SINGLES[2 * n + half],) for n in range(16) for half in (0, 1)},
}


def singles(cpu: Core, words: Sequence[str]) -> list[str]:
    """These registers, with each double one as its two singles."""
    found = [part for word in words for part in _PARTS.get(word, [word])]
    if not set(found) <= set(cpu.PLACES):
        raise cpu.unknown(cpu.instruction)
    return found


def _move(cpu: Core, instruction: Decoded) -> Execute:
    if instruction.code[1] not in (0xEC, 0xEE):  # Neon has moves of the same spelling
        raise cpu.unknown(cpu.instruction)
    words = instruction.text.split(", ")
    if words[-1][0] == "#":
        destinations = singles(cpu, words[:1])
        data = struct.pack("<d" if destinations[1:] else "<f", float(words[-1][1:]))
        constants = [cpu.values.const(word, 32) for (word,) in struct.iter_unpack("<I", data)]
        return alu(cpu, destinations, [], lambda: constants)
    registers = singles(cpu, words)
    count = len(registers) // 2
    if len(registers) % 2 or len(set(registers[:count])) < count:
        raise cpu.unknown(cpu.instruction)
    return alu(cpu, registers[:count], registers[count:], lambda *read: read)


def directions(instruction: Decoded) -> tuple[bool, bool]:
    """Whether an instruction writes floating-point registers, and whether it reads any."""
    name, words = instruction.name, instruction.text.split(", ")
    if name == "vmov":
        return words[0][0] in "sd", words[-1][0] in "sd"
    return name.startswith(("vld", "vpop")), name.startswith(("vst", "vpush"))


FORMS: dict[str, Build] = {"vmov": _move}

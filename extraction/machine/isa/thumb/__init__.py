"""Thumb on a Cortex-M: from bytes, through Capstone's text, to an action for each address."""

import re
from collections.abc import Sequence

import capstone

from maskproof.extraction.circuit.run import Form, Instruction, Run
from maskproof.extraction.machine.image import Image
from maskproof.extraction.machine.isa.thumb import bits as thumb_bits
from maskproof.extraction.machine.isa.thumb import (
    data,
    floating,
    link,
    packed,
    products,
    system,
    transfer,
)
from maskproof.extraction.machine.isa.thumb.state import Core, Decoded
from maskproof.extraction.machine.memory import Memory
from maskproof.extraction.machine.processor import Execute
from maskproof.extraction.machine.values import Values

FORMS = {
    name: build
    for module in (data, thumb_bits, packed, products, floating, transfer, system)
    for name, build in module.FORMS.items()
}
SYNONYMS = {
    **dict.fromkeys(("vmov.f32", "vmov.f64", "vmov.32"), "vmov"),
    **{f"v{stem}ia": f"v{stem}" for stem in ("ldm", "stm")},
    # These differ only in how they order accesses, or in the privileges that they check.
    **{f"lda{size}": f"ldr{size}" for size in ("", "b", "h")},
    **{f"stl{size}": f"str{size}" for size in ("", "b", "h")},
    **{f"ldr{size}t": f"ldr{size}" for size in ("", "b", "h", "sb", "sh")},
    **{f"str{size}t": f"str{size}" for size in ("", "b", "h")},
    "bxns": "bx",
}
"""The instructions that are executed as one of `FORMS`, and that a model's rules know as that."""

_ALIASES = {"sb": "r9", "sl": "r10", "fp": "r11", "ip": "r12"}
_ALIAS = re.compile(rf"\b(?:{'|'.join(_ALIASES)})\b")
_PUNCTUATION = str.maketrans("", "", "[]{}!")
_ALWAYS = 14
_IT = 0xBF  # the second byte of an IT instruction, whose first has the condition and a mask

_Translation = tuple[str, Form, Execute]


def _may_use_pc(name: str, words: list[str], size: int) -> bool:
    """The architecture leaves the result of any other use open."""
    if name in ("ldr", "ldm", "ldmdb", "pop", "tbb", "tbh"):
        return True
    if name in ("add", "mov"):
        return size == 2
    base = 2 if name == "ldrd" else 0 if name in ("pld", "pli") else 1
    is_relative = name in ("addw", "subw", "vldr", "pld", "pli") or name.startswith("ldr")
    return is_relative and words.index("pc") == base


class Thumb(Core):
    """Inside an IT block, an address carries the block's state in its bits from 32 up."""

    relocate = staticmethod(link.relocate)

    def __init__(self, values: Values, memory: Memory, image: Image, run: Run) -> None:
        super().__init__(values, memory, image, run)
        mode = capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS
        self._capstone = capstone.Cs(capstone.CS_ARCH_ARM, mode)
        self._movable: dict[tuple[bytes, int | None], _Translation] = {}

    def enter(self, arguments: Sequence[int]) -> None:
        memory, stacked = self.memory, arguments[4:]
        memory.sp -= (len(stacked) + 1) // 2 * 8
        memory.stack_end = memory.sp + 4 * len(stacked)
        for index, value in enumerate(stacked):
            memory.fill(memory.sp + 4 * index, value)
        self.registers.update(zip(("r0", "r1", "r2", "r3"), arguments, strict=False))
        self.registers["sp"] = self.values.const(memory.sp, 32)
        self.registers["lr"] = self.values.const(memory.exit | 1, 32)

    def decode(self, address: int) -> tuple[Instruction, Execute, int]:
        state, address = divmod(address, 1 << 32)
        code = self.image.code(address, 4)
        code = code if code[1:2] >= b"\xe8" else code[:2]
        condition = state >> 4 if state else None
        known = self._movable.get((code, condition))
        text, self.forms[address], execute = known or self._translate(code, address, condition)
        if len(code) == 2 and code[1] == _IT and code[0] & 15:
            state = code[0]
        else:
            state = state & 0xE0 | state << 1 & 0x1F if state & 7 else 0
        instruction = Instruction(address, text, self.image.position(address))
        return instruction, execute, address + len(code) | state << 32

    def _disassemble(self, code: bytes, address: int, count: int) -> tuple[str, str]:
        found = list(self._capstone.disasm_lite(code, address, count))
        if len(found) < count:
            return ".inst", "0x" + code[1::-1].hex() + code[:1:-1].hex()
        return found[-1][2], _ALIAS.sub(lambda alias: _ALIASES[alias[0]], found[-1][3])

    def _translate(self, code: bytes, address: int, condition: int | None) -> _Translation:
        shown, operands = mnemonic, _ = self._disassemble(code, address, 1)
        if condition is not None and mnemonic != ".inst":
            shown, _ = self._disassemble(bytes([condition << 4 | 8, _IT]) + code, address - 2, 2)
        text = f"{shown} {operands}".strip()
        # Errors from here on are about this instruction.
        self.instruction = Instruction(address, text, self.image.position(address))
        self.image.require_resolved(address, len(code))
        name = "it" if mnemonic.startswith("it") else mnemonic.removesuffix(".w")
        name = SYNONYMS.get(name, name)
        sets_flags = name[-1] == "s" and name[:-1] in data.WITH_S
        name = name[:-1] if sets_flags else name
        words = operands.translate(_PUNCTUATION).split(", ")
        if name not in FORMS or ("pc" in words and not _may_use_pc(name, words, len(code))):
            raise self.unknown(self.instruction)
        # A 16-bit instruction sets the flags only outside an IT block.
        sets_flags &= condition is None or len(code) == 4
        decoded = Decoded(name, sets_flags, words, operands, address, code)
        execute = FORMS[name](self, decoded)
        reads_pc = name == "adr" or ("pc" in words and name != "pop")
        if reads_pc:
            aligned = name in ("adr", "addw", "subw", "vldr") or name.startswith("ldr")
            execute = self._with_pc(execute, address + 4 & ~3 if aligned else address + 4)
        if condition is not None and condition < _ALWAYS:
            execute = self._only_if(execute, condition)
        literal = name.startswith(("ldr", "vldr")) and "[pc" in operands
        translation = text, Form(name, len(code), literal, *floating.directions(decoded)), execute
        if not reads_pc and name not in transfer.BRANCHES:
            self._movable[code, condition] = translation
        return translation

    def _with_pc(self, action: Execute, address: int) -> Execute:
        value = self.values.const(address, 32)

        def execute() -> int | None:
            self.registers["pc"] = value
            return action()

        return execute

    def _only_if(self, action: Execute, condition: int) -> Execute:
        def execute() -> int | None:
            if self.holds(condition):
                return action()
            self.record("other")
            return None

        return execute

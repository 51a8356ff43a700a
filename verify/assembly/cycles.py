"""Cycle models of ARMv7-M code. They are arithmetic on a trace: nothing here is measured."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import capstone

from maskproof.extraction.errors import InputError
from maskproof.verify.shipped.running.arm import CODE, Trace

_DATA = """adc add addw adr and asr bfc bfi bic clz cmn cmp eor lsl lsr mov movt movw mul mvn movs
    orn orr rbit rev rev16 ror rsb sbc sbfx sub subw sxtb sxth teq tst ubfx uxtb uxth"""
_KINDS = {
    **dict.fromkeys(_DATA.split(), "data"),
    **dict.fromkeys(["ldr", "ldrb", "ldrh", "ldrsb", "ldrsh", "str", "strb", "strh"], "single"),
    **dict.fromkeys(["push", "pop"], "multiple"),
    **dict.fromkeys(["b", "bl", "bx", "cbz", "cbnz"], "branch"),
}


class Model(NamedTuple):
    """The cycles of each kind of instruction. A data instruction takes 1, shift included."""

    single: int  # a load or store
    multiple: int  # a push or pop, besides one for each register
    branch: int  # a branch that is not taken
    taken: int  # what a taken branch adds
    returns: int  # what loading the program counter adds
    refill: int = 0  # a random word is ready this long after the last one was read
    wait: int = 0  # every random word costs this much more


_GOUDARZI = Model(single=3, multiple=2, branch=3, taken=1, returns=4)
MODELS = {
    "cortex-m3": Model(single=2, multiple=1, branch=1, taken=3, returns=3),
    "goudarzi": _GOUDARZI,
    "trng-1": _GOUDARZI._replace(refill=10),
    # The generator takes 80 cycles, but the paper's figures charge 91 for each word.
    "trng-2": _GOUDARZI._replace(wait=91),
}


def cycles(code: bytes, trace: Trace) -> dict[str, int]:
    """The cycles of a whole call under each of `MODELS`."""

    @cache
    def decode(address: int) -> tuple[str, int, int]:
        instruction = _instruction(code, address)
        name = instruction.insn_name()
        if name not in _KINDS:
            raise InputError(f"the cycle models have no timing for {name}")
        return _KINDS[name], instruction.size, instruction.op_str.count(",") + 1

    draws, totals = Counter(trace.draws), {}
    steps = list(zip(trace.addresses, [*trace.addresses[1:], None], strict=True))
    for name, model in MODELS.items():
        now = 0
        ready = model.refill  # the previous call may just have taken a word
        for step, (address, following) in enumerate(steps):
            kind, size, registers = decode(address)
            for _ in range(draws[step]):
                now = max(now, ready) + model.wait
                ready = now + model.refill
            costs = {
                "data": 1,
                "single": model.single,
                "multiple": model.multiple + registers,
                "branch": model.branch,
            }
            now += costs[kind]
            if following != address + size:
                now += model.taken if kind == "branch" else model.returns
        totals[name] = now
    return totals


def executed_bytes(code: bytes, trace: Trace) -> int:
    """The size of the instructions that a call reaches, each counted once."""
    return sum(_instruction(code, address).size for address in set(trace.addresses))


def _instruction(code: bytes, address: int) -> capstone.CsInsn:
    return next(_decoder().disasm(code[address - CODE : address - CODE + 4], address))


@cache
def _decoder() -> capstone.Cs:
    return capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)

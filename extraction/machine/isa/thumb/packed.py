"""Thumb-2 saturation, and the DSP extension's sums of packed bytes and halfwords."""

from functools import reduce

from maskproof.extraction.machine.isa import lanes
from maskproof.extraction.machine.isa.thumb.data import shift_as
from maskproof.extraction.machine.isa.thumb.state import GE, Build, Core, Decoded, alu, number
from maskproof.extraction.machine.processor import Execute

# Whether each lane subtracts, from the low one up. The last two also swap the second's halves.
_SUBTRACTS = {
    "add8": (False,) * 4,
    "sub8": (True,) * 4,
    "add16": (False, False),
    "sub16": (True, True),
    "asx": (True, False),
    "sax": (False, True),
}
_PARALLEL = {
    prefix + operation: (prefix, operation)
    for prefix in ("s", "u", "q", "uq", "sh", "uh")
    for operation in _SUBTRACTS
}


def _parallel(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands
    prefix, operation = _PARALLEL[instruction.name]
    signed, subtracts = prefix[0] != "u", _SUBTRACTS[operation]
    width = 32 // len(subtracts)

    def lane(minus: bool, a: int, b: int) -> int:
        if "q" in prefix:
            return lanes.saturating(signed, minus, values, a, b)
        if "h" in prefix:
            return lanes.halving(signed, minus, values, a, b)
        return values.sub(a, b) if minus else values.add(a, b)

    def greater_or_equal(minus: bool, a: int, b: int) -> int:
        """Whether the true result is at least zero; of an unsigned sum, whether it carries."""
        total, is_wrong = lanes.wrapping(signed, minus, values, a, b)
        if signed:
            return values.not_(values.xor(values.sign(total), is_wrong))
        return values.not_(is_wrong) if minus else is_wrong

    def compute(a: int, b: int) -> list[int]:
        firsts, seconds = lanes.split(values, a, width), lanes.split(values, b, width)
        if operation.endswith("x"):
            seconds.reverse()
        result = values.concat(list(map(lane, subtracts, firsts, seconds)))
        if prefix not in ("s", "u"):
            return [result]
        flags = map(greater_or_equal, subtracts, firsts, seconds)
        return [result, *(flag for flag in flags for _ in range(width // 8))]

    return alu(cpu, words[:1], words[1:], compute, GE)


def _select(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands

    def compute(a: int, b: int) -> list[int]:
        flags = [cpu.registers[flag] for flag in GE]
        chosen = map(values.select, flags, lanes.split(values, a, 8), lanes.split(values, b, 8))
        return [values.concat(list(chosen))]

    return alu(cpu, words[:1], words[1:], compute)


def _sum_of_distances(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands

    def compute(a: int, b: int, *old: int) -> list[int]:
        return [reduce(values.add, old, values.resize(lanes.sum_of_distances(values, a, b), 32))]

    return alu(cpu, words[:1], words[1:], compute)


def _saturating_sum(cpu: Core, instruction: Decoded) -> Execute:
    """The register that is written last is the first operand, as the encoding has it."""
    values, name, (destination, second, first) = cpu.values, instruction.name, instruction.operands

    def total(subtracts: bool, a: int, b: int) -> list[int]:
        _, is_wrong = lanes.wrapping(True, subtracts, values, a, b)
        return [lanes.saturating(True, subtracts, values, a, b), is_wrong]

    def compute(b: int, a: int) -> list[int]:
        b, earlier = total(False, b, b) if name[1] == "d" else (b, values.const(0, 1))
        result, is_wrong = total(name.endswith("sub"), a, b)
        return [result, values.or_(earlier, is_wrong)]

    return alu(cpu, [destination], [first, second], compute)


def _saturate(cpu: Core, instruction: Decoded) -> Execute:
    values, name = cpu.values, instruction.name
    destination, size, source, *how = instruction.operands

    def compute(a: int) -> list[int]:
        parts = lanes.split(values, shift_as(values, a, how), 16 if name.endswith("16") else 32)
        pairs = [lanes.clamped(name[0] == "s", values, part, number(size)) for part in parts]
        results, changed = zip(*pairs, strict=True)
        return [values.concat(results), reduce(values.or_, changed)]

    return alu(cpu, [destination], [source], compute)


FORMS: dict[str, Build] = {
    **dict.fromkeys(_PARALLEL, _parallel),
    "sel": _select,
    **dict.fromkeys(("usad8", "usada8"), _sum_of_distances),
    **dict.fromkeys(("qadd", "qsub", "qdadd", "qdsub"), _saturating_sum),
    **dict.fromkeys(("usat", "ssat", "usat16", "ssat16"), _saturate),
}

"""Thumb-2 bit fields, extensions and reversals."""

from maskproof.extraction.machine.isa import lanes
from maskproof.extraction.machine.isa.thumb.data import shift_as
from maskproof.extraction.machine.isa.thumb.state import Build, Core, Decoded, alu, number
from maskproof.extraction.machine.processor import Execute
from maskproof.extraction.machine.values import Values

_REVERSALS: dict[str, tuple[int, ...]] = {
    "rbit": tuple(1 << (bit ^ 31) for bit in range(32)),
    "rev": tuple(1 << (bit ^ 24) for bit in range(32)),
    "rev16": tuple(1 << (bit ^ 8) for bit in range(32)),
    "revsh": tuple(0xFFFF8000 if bit == 7 else (bit < 16) << (bit ^ 8) for bit in range(32)),
}


def _merge(values: Values, mask: int, inside: int, outside: int) -> int:
    kept = values.and_(outside, values.const(~mask, 32))
    return values.xor(kept, values.and_(inside, values.const(mask, 32)))


def _move_top(cpu: Core, instruction: Decoded) -> Execute:
    values, (destination, immediate) = cpu.values, instruction.operands
    top = values.const(number(immediate) << 16, 32)
    return alu(cpu, [destination], [destination], lambda old: [_merge(values, 0xFFFF, old, top)])


def _insert(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands
    low = number(words[-2])
    mask = (1 << number(words[-1])) - 1 << low

    zero = values.const(0, 32)

    def compute(old: int, new: int = zero) -> list[int]:
        return [_merge(values, mask, values.shl(new, low), old)]

    return alu(cpu, words[:1], words[:-2], compute)


def _field(cpu: Core, instruction: Decoded) -> Execute:
    values, (destination, source, *bits) = cpu.values, instruction.operands
    low, width = map(number, bits)
    widen = values.sign_extend if instruction.name == "sbfx" else values.resize
    return alu(cpu, [destination], [source], lambda a: [widen(values.extract(a, low, width), 32)])


def _extend(cpu: Core, instruction: Decoded) -> Execute:
    values, name, words = cpu.values, instruction.name, instruction.operands
    widen = values.sign_extend if name[0] == "s" else values.resize
    width, lane = 16 if name[-1] == "h" else 8, 16 if name.endswith("16") else 32
    count = 3 if name[3] == "a" else 2

    def compute(*read: int) -> list[int]:
        rotated = shift_as(values, read[-1], words[count:])
        parts = [widen(values.extract(rotated, low, width), lane) for low in range(0, 32, lane)]
        if count == 3:
            parts = list(map(values.add, lanes.split(values, read[0], lane), parts))
        return [values.concat(parts)]

    return alu(cpu, words[:1], words[1:count], compute)


def _reverse(cpu: Core, instruction: Decoded) -> Execute:
    columns, words = _REVERSALS[instruction.name], instruction.operands
    return alu(cpu, words[:1], words[1:], lambda a: [cpu.values.linear(a, columns, 32)])


def _leading_zeros(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands
    return alu(cpu, words[:1], words[1:], lambda a: [lanes.leading_zeros(values, a)])


def _pack(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands
    mask = 0xFFFF if instruction.name == "pkhbt" else 0xFFFF0000

    def compute(a: int, b: int) -> list[int]:
        return [_merge(values, mask, a, shift_as(values, b, words[3:]))]

    return alu(cpu, words[:1], words[1:3], compute)


FORMS: dict[str, Build] = {
    "movt": _move_top,
    **dict.fromkeys(("bfi", "bfc"), _insert),
    **dict.fromkeys(("ubfx", "sbfx"), _field),
    **{f"{s}xt{rest}": _extend for s in "us" for rest in ("b", "h", "ab", "ah", "b16", "ab16")},
    **dict.fromkeys(_REVERSALS, _reverse),
    "clz": _leading_zeros,
    **dict.fromkeys(("pkhbt", "pkhtb"), _pack),
}

"""Thumb-2 bit fields, extensions, reversals, long multiplies, division and saturation."""

from collections.abc import Callable, Sequence

from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.isa.thumb.data import shift
from maskproof.extraction.machine.isa.thumb.state import Build, Core, Decoded, number
from maskproof.extraction.machine.processor import Execute
from maskproof.extraction.machine.values import Values

_REVERSALS: dict[str, tuple[int, ...]] = {
    "rbit": tuple(1 << (bit ^ 31) for bit in range(32)),
    "rev": tuple(1 << (bit ^ 24) for bit in range(32)),
    "rev16": tuple(1 << (bit ^ 8) for bit in range(32)),
    "revsh": tuple(0xFFFF8000 if bit == 7 else (bit < 16) << (bit ^ 8) for bit in range(32)),
}
_STATUS = {"N": 31, "Z": 30, "C": 29, "V": 28, "Q": 27}


def _alu(
    cpu: Core,
    destinations: Sequence[str],
    sources: Sequence[str],
    compute: Callable[..., Sequence[int]],
) -> Execute:
    """`compute` gives each destination's value, and may add a bit that says that it saturated."""
    registers = cpu.registers
    unused = (None,) if len(sources) == 1 else ()  # a single operand goes where a move's does

    def execute() -> None:
        read = [registers[source] for source in sources]
        results = compute(*read)
        writes = tuple(map(cpu.assign, destinations, results))
        if len(results) > len(destinations):
            writes += cpu.set_flags({"Q": cpu.values.or_(registers["Q"], results[-1])})
        cpu.record("alu", writes, (*unused, *[(value,) for value in read]))

    return execute


def _merge(values: Values, mask: int, inside: int, outside: int) -> int:
    kept = values.and_(outside, values.const(~mask, 32))
    return values.xor(kept, values.and_(inside, values.const(mask, 32)))


def _shifted(values: Values, value: int, how: Sequence[str]) -> int:
    return shift(values, how[0][:3], value, number(how[0])) if how else value


def _move_top(cpu: Core, instruction: Decoded) -> Execute:
    values, (destination, immediate) = cpu.values, instruction.operands
    top = values.const(number(immediate) << 16, 32)
    return _alu(cpu, [destination], [destination], lambda old: [_merge(values, 0xFFFF, old, top)])


def _insert(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands
    low = number(words[-2])
    mask = (1 << number(words[-1])) - 1 << low

    zero = values.const(0, 32)

    def compute(old: int, new: int = zero) -> list[int]:
        return [_merge(values, mask, values.shl(new, low), old)]

    return _alu(cpu, words[:1], words[:-2], compute)


def _field(cpu: Core, instruction: Decoded) -> Execute:
    values, (destination, source, *bits) = cpu.values, instruction.operands
    low, width = map(number, bits)
    widen = values.sign_extend if instruction.name == "sbfx" else values.resize
    return _alu(cpu, [destination], [source], lambda a: [widen(values.extract(a, low, width), 32)])


def _extend(cpu: Core, instruction: Decoded) -> Execute:
    values, name, words = cpu.values, instruction.name, instruction.operands
    widen = values.sign_extend if name[0] == "s" else values.resize
    width, lane = 16 if name[-1] == "h" else 8, 16 if name.endswith("16") else 32
    count = 3 if name[3] == "a" else 2

    def compute(*read: int) -> list[int]:
        rotated = _shifted(values, read[-1], words[count:])
        lanes = [widen(values.extract(rotated, low, width), lane) for low in range(0, 32, lane)]
        result = values.concat(lanes)
        return [values.add(read[0], result) if count == 3 else result]

    return _alu(cpu, words[:1], words[1:count], compute)


def _reverse(cpu: Core, instruction: Decoded) -> Execute:
    columns, words = _REVERSALS[instruction.name], instruction.operands
    return _alu(cpu, words[:1], words[1:], lambda a: [cpu.values.linear(a, columns, 32)])


def _leading_zeros(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands

    def compute(a: int) -> list[int]:
        count = values.const(0, 32)
        for step in (16, 8, 4, 2, 1):
            empty = values.is_zero(values.extract(a, 32 - step, step))
            a = values.select(empty, values.shl(a, step), a)
            count = values.xor(count, values.shl(values.resize(empty, 32), step.bit_length() - 1))
        return [values.add(count, values.resize(values.not_(values.sign(a)), 32))]

    return _alu(cpu, words[:1], words[1:], compute)


def _pack(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands
    mask = 0xFFFF if instruction.name == "pkhbt" else 0xFFFF0000

    def compute(a: int, b: int) -> list[int]:
        return [_merge(values, mask, a, _shifted(values, b, words[3:]))]

    return _alu(cpu, words[:1], words[1:3], compute)


def _multiply_long(cpu: Core, instruction: Decoded) -> Execute:
    values, name, words = cpu.values, instruction.name, instruction.operands
    widen = values.sign_extend if name[0] == "s" else values.resize

    def compute(a: int, b: int, *old: int) -> list[int]:
        total = values.multiply(widen(a, 64), widen(b, 64))
        for addend in [values.concat(old)] if name.endswith("lal") else old:
            total = values.add(total, values.resize(addend, 64))
        return [values.extract(total, 0, 32), values.extract(total, 32, 32)]

    return _alu(cpu, words[:2], words[2:] + ([] if name.endswith("ull") else words[:2]), compute)


def _multiply_halves(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands
    lows = [16 * (half == "t") for half in instruction.name[-2:]]

    def compute(*read: int) -> list[int]:
        halves = [values.extract(read[i], low, 16) for i, low in enumerate(lows)]
        product = values.multiply(*[values.sign_extend(half, 32) for half in halves])
        if len(read) == 2:
            return [product]
        total = values.add(product, read[2])
        return [total, values.overflow(product, read[2], total)]

    return _alu(cpu, words[:1], words[1:], compute)


def _divide(cpu: Core, instruction: Decoded) -> Execute:
    values, words = cpu.values, instruction.operands
    zero = values.const(0, 32)

    def negated(when: int, a: int) -> int:
        return values.select(when, values.sub(zero, a), a)

    def quotient(a: int, b: int) -> int:
        x, y = values.known[a], values.known[b]
        if x is not None and y is not None:
            return values.const(x // y if y else 0, 32)
        result, rest, divisor = zero, values.const(0, 34), values.resize(b, 34)
        for bit in reversed(range(32)):
            rest = values.xor(values.shl(rest, 1), values.resize(values.extract(a, bit, 1), 34))
            fits = values.not_(values.sign(less := values.sub(rest, divisor)))
            rest = values.select(fits, less, rest)
            result = values.xor(result, values.shl(values.resize(fits, 32), bit))
        return values.select(values.is_zero(b), zero, result)

    def compute(a: int, b: int) -> list[int]:
        if values.secret[a] or values.secret[b]:
            raise InputError(
                "it divides shares or randoms, which takes a time that depends on them; "
                "no model covers that, so multiply by a reciprocal"
            )
        if instruction.name == "udiv":
            return [quotient(a, b)]
        signs = values.sign(a), values.sign(b)
        return [negated(values.xor(*signs), quotient(*map(negated, signs, (a, b))))]

    return _alu(cpu, words[:1], words[1:], compute)


def _saturate(cpu: Core, instruction: Decoded) -> Execute:
    values, (destination, size, source, *how) = cpu.values, instruction.operands
    signed = instruction.name == "ssat"
    bits = number(size) - signed
    most, least = values.const((1 << bits) - 1, 32), values.const(-(signed << bits), 32)

    def compute(a: int) -> list[int]:
        a = _shifted(values, a, how)
        excess = values.shr(values.xor(a, values.sar(a, 31)) if signed else a, bits)
        fits = values.is_zero(excess)
        limit = values.select(values.sign(a), least, most)
        return [values.select(fits, a, limit), values.not_(fits)]

    return _alu(cpu, [destination], [source], compute)


def _read_status(cpu: Core, instruction: Decoded) -> Execute:
    values, registers = cpu.values, cpu.registers
    if instruction.operands[1] != "apsr":
        raise cpu.unknown(cpu.instruction)

    def compute() -> list[int]:
        # Only a Cortex-M4 has the GE bits, and nothing that is lifted sets them.
        status = values.and_(registers["apsr"], values.const(0xF0000, 32))
        for flag, bit in _STATUS.items():
            status = values.xor(status, values.shl(values.resize(registers[flag], 32), bit))
        return [status]

    return _alu(cpu, instruction.operands[:1], [], compute)


def _write_status(cpu: Core, instruction: Decoded) -> Execute:
    if instruction.operands[0] not in ("apsr", "apsr_nzcvq"):
        raise cpu.unknown(cpu.instruction)

    def execute() -> None:
        value = cpu.registers[instruction.operands[1]]
        flags = {flag: cpu.values.extract(value, bit, 1) for flag, bit in _STATUS.items()}
        cpu.record("alu", cpu.set_flags(flags), (None, (value,)))

    return execute


_HALVES = ("bb", "bt", "tb", "tt")

FORMS: dict[str, Build] = {
    "movt": _move_top,
    **dict.fromkeys(("bfi", "bfc"), _insert),
    **dict.fromkeys(("ubfx", "sbfx"), _field),
    **{f"{s}xt{rest}": _extend for s in "us" for rest in ("b", "h", "ab", "ah", "b16")},
    **dict.fromkeys(_REVERSALS, _reverse),
    "clz": _leading_zeros,
    **dict.fromkeys(("pkhbt", "pkhtb"), _pack),
    **dict.fromkeys(("umull", "smull", "umlal", "smlal", "umaal"), _multiply_long),
    **{name + halves: _multiply_halves for name in ("smul", "smla") for halves in _HALVES},
    **dict.fromkeys(("udiv", "sdiv"), _divide),
    **dict.fromkeys(("usat", "ssat"), _saturate),
    "mrs": _read_status,
    "msr": _write_status,
}

"""The x86-64 instructions that move scalars, test conditions and change the flow of control."""

from functools import partial, reduce

from maskproof.extraction.errors import InputError
from maskproof.extraction.machine.isa.x86.operands import (
    RAX,
    RBP,
    RCX,
    RDI,
    RSI,
    RSP,
    Address,
    Immediate,
    Operand,
    Register,
)
from maskproof.extraction.machine.isa.x86.state import Action, State

MAX_REPEATS = 1 << 20

_STACK = Register(RSP, 64)
# Each condition and its opposite, with the terms of which any one makes it true.
_CONDITIONS = {
    ("o", "no"): ["OF"],
    ("b", "ae"): ["CF"],
    ("e", "ne"): ["ZF"],
    ("be", "a"): ["CF", "ZF"],
    ("s", "ns"): ["SF"],
    ("p", "np"): ["PF"],
    ("l", "ge"): ["SF^OF"],
    ("le", "g"): ["ZF", "SF^OF"],
}


def _move(cpu: State, target: Operand, source: Operand) -> None:
    if isinstance(source, Immediate):
        source = source._replace(bits=target.bits)
    cpu.write(target, cpu.narrow(source))


def _exchange(cpu: State, first: Operand, second: Operand) -> None:
    if isinstance(second, Address):  # its address must be computed before a register changes
        first, second = second, first
    a, b = cpu.narrow(first), cpu.narrow(second)
    cpu.write(first, b)
    cpu.write(second, a)


def _advance(cpu: State, register: Register, distance: int) -> None:
    cpu.write(register, cpu.effective(Address(0, register, offset=distance)))


def _push(cpu: State, source: Operand) -> None:
    cpu.write(Address(source.bits, _STACK, offset=-source.bits // 8), cpu.read(source))
    _advance(cpu, _STACK, -source.bits // 8)


def _popped(cpu: State, bits: int) -> int:
    value = cpu.read(Address(bits, _STACK))
    _advance(cpu, _STACK, bits // 8)
    return value


def _pop(cpu: State, target: Operand) -> None:
    cpu.write(target, _popped(cpu, target.bits))


def _leave(cpu: State) -> None:
    _move(cpu, _STACK, Register(RBP, 64))
    _pop(cpu, Register(RBP, 64))


def _string(copies: bool, repeats: bool, cpu: State, target: Address, source: Operand) -> None:
    """stos and movs. No lifted instruction sets the direction flag, which is clear on entry."""
    if target.base != Register(RDI, 64):
        raise InputError("32-bit pointers are not supported")
    counter = Register(RCX, 64)
    count = cpu.concrete(cpu.read(counter), "branch") if repeats else 1
    if count > MAX_REPEATS:
        raise InputError(f"it repeats {count:,} times; the limit is {MAX_REPEATS:,}")
    size = target.bits // 8
    origin = Address(target.bits, Register(RSI, 64))
    for offset in range(0, count * size, size):
        read = origin._replace(offset=offset) if copies else Register(RAX, source.bits)
        cpu.write_vector(target._replace(offset=offset), cpu.read_vector(read))
    for number in (RDI, RSI) if copies else (RDI,):
        _advance(cpu, Register(number, 64), count * size)
    if repeats:
        _move(cpu, counter, Immediate(0))


def _destination(cpu: State, operand: Operand) -> int:
    if isinstance(operand, Immediate):
        return operand.number
    return cpu.concrete(cpu.read(operand), "branch")


def _jump(cpu: State, operand: Operand) -> int:
    destination = _destination(cpu, operand)
    cpu.jump(destination)
    return destination


def _call(cpu: State, operand: Operand) -> int:
    destination = _destination(cpu, operand)
    _push(cpu, Immediate(cpu.end))
    cpu.call(destination, cpu.end)
    return destination


def _return(cpu: State, extra: Immediate | None = None) -> int:
    destination = cpu.concrete(_popped(cpu, 64), "branch")
    if extra:
        _advance(cpu, _STACK, extra.number)
    return destination


def _holds(terms: list[str], negated: bool, cpu: State) -> int:
    values = cpu.values
    total = values.const(0, 1)
    for term in terms:
        total = values.or_(total, reduce(values.xor, map(cpu.flag, term.split("^"))))
    return values.not_(total) if negated else total


def _branch(terms: list[str], negated: bool, cpu: State, operand: Operand) -> int | None:
    return _jump(cpu, operand) if cpu.concrete(_holds(terms, negated, cpu), "branch") else None


def _set(terms: list[str], negated: bool, cpu: State, target: Operand) -> None:
    cpu.write(target, cpu.values.resize(_holds(terms, negated, cpu), 8))


def _select(terms: list[str], negated: bool, cpu: State, target: Operand, source: Operand) -> None:
    old, new = cpu.read(target), cpu.read(source)
    cpu.write(target, cpu.values.select(_holds(terms, negated, cpu), new, old))


def _nothing(cpu: State, *operands: Operand) -> None:
    pass


MOVES: dict[str, Action] = {
    "mov": _move,
    "movabs": _move,
    "movzx": _move,
    "xchg": _exchange,
    **{
        f"{'rep ' * repeats}{stem}{size}": partial(_string, stem == "movs", repeats)
        for repeats in (False, True)
        for stem in ("stos", "movs")
        for size in "bwdq"
    },
    **{
        stem + name: partial(action, terms, bool(negated))
        for names, terms in _CONDITIONS.items()
        for negated, name in enumerate(names)
        for stem, action in (("set", _set), ("cmov", _select))
    },
}

CONTROL: dict[str, Action] = {
    "push": _push,
    "pop": _pop,
    "leave": _leave,
    "jmp": _jump,
    "call": _call,
    "ret": _return,
    **{
        f"j{name}": partial(_branch, terms, bool(negated))
        for names, terms in _CONDITIONS.items()
        for negated, name in enumerate(names)
    },
    **dict.fromkeys(["nop", "endbr64", "pause", "lfence", "mfence", "sfence", "cld"], _nothing),
}

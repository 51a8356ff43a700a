"""The vector instructions that compute element by element, under their VEX names."""

from collections.abc import Callable
from functools import cache, partial, reduce

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import Position
from maskproof.extraction.machine.isa.x86.operands import Immediate, Operand, Wide
from maskproof.extraction.machine.isa.x86.scalar import high_product, shifted, shifted_by
from maskproof.extraction.machine.isa.x86.state import Action, State
from maskproof.extraction.machine.values import Values
from maskproof.reference.ops import Op

SIZES = {"b": 8, "w": 16, "d": 32, "q": 64}

_Element = Callable[[Values, int, int], int]


def _and_not(values: Values, a: int, b: int) -> int:
    return values.and_(values.not_(a), b)


def _bitwise(function: _Element, cpu: State, target: Operand, a: Operand, b: Operand) -> None:
    both = cpu.pieces.align(cpu.read_vector(a), cpu.read_vector(b))
    cpu.write_vector(target, tuple(map(partial(function, cpu.values), *both)))


def _each(
    function: Callable[..., int], width: int, cpu: State, target: Operand, *sources: Operand
) -> None:
    vectors = map(cpu.read_vector, sources)
    cpu.write_vector(target, cpu.pieces.each(partial(function, cpu.values), width, *vectors))


def _everywhere(values: Values, a: int) -> int:
    """The top bit, in every position."""
    return values.sar(a, values.width[a])


def _choose(values: Values, mask: int, if_set: int, if_clear: int) -> int:
    if values.known[mask] is not None:
        return if_set if values.known[mask] else if_clear
    return values.xor(if_clear, values.and_(mask, values.xor(if_set, if_clear)))


def _equal(values: Values, a: int, b: int) -> int:
    differ = values.xor(a, b)
    less_one = values.sub(differ, values.const(1, values.width[a]))
    return _everywhere(values, _and_not(values, differ, less_one))


def _less(signed: bool, values: Values, a: int, b: int) -> int:
    difference = values.sub(a, b)
    # Where the top bits differ, one of them gives the answer; elsewhere the difference's does.
    correction = values.and_(values.xor(a, b), values.xor(a if signed else b, difference))
    return _everywhere(values, values.xor(difference, correction))


def _greater(values: Values, a: int, b: int) -> int:
    return _less(True, values, b, a)


def _extreme(signed: bool, least: bool, values: Values, a: int, b: int) -> int:
    return _choose(values, _less(signed, values, a, b), *((a, b) if least else (b, a)))


def _compare(function: _Element, values: Values, a: int, b: int) -> int:
    """A comparison. Within one byte, as in min(x, x - 15), it is one look-up and not nine gates."""
    if values.width[a] == 8:
        (x, first), (y, second) = _plus_constant(values, a), _plus_constant(values, b)
        byte = y if x is None else x
        if byte is not None and y in (None, byte):
            table, largest = _tabulate(function, (x is not None, first), (y is not None, second))
            return values.lookup(byte, table, 8, largest)
    return function(values, a, b)


def _plus_constant(values: Values, a: int) -> tuple[int | None, int]:
    """A value, or None, and the number that is added to it to give `a`."""
    if (number := values.known[a]) is not None:
        return None, number
    op, _, operands, _ = values.circuit.gates[a]
    if op is Op.SUB and (number := values.known[operands[1]]) is not None:
        return operands[0], -number
    return a, 0


@cache
def _tabulate(function: _Element, *terms: tuple[bool, int]) -> tuple[tuple[int, ...], int]:
    """The results for each byte, and the largest. A term is a number, with the byte or without."""
    values = Values(Circuit("table", Position("")))
    rows = ([values.const(byte * used + more, 8) for used, more in terms] for byte in range(256))
    table = tuple([values.known[function(values, *row)] or 0 for row in rows])
    return table, max(table)


def _add_saturating(values: Values, a: int, b: int) -> int:
    total = values.add(a, b)
    carries = values.xor(a, values.and_(values.xor(a, b), values.xor(b, total)))
    return values.or_(total, _everywhere(values, carries))


def _subtract_saturating(values: Values, a: int, b: int) -> int:
    return _and_not(values, _less(False, values, a, b), values.sub(a, b))


def _multiply_high(signed: bool, values: Values, a: int, b: int) -> int:
    return high_product(values, a, b, signed)


def _multiply_halves(values: Values, a: int, b: int) -> int:
    lower = values.const((1 << 32) - 1, 64)
    return values.multiply(values.and_(a, lower), values.and_(b, lower))


def _shift_element(name: str, values: Values, a: int, count: int) -> int:
    """A count past the width shifts everything out."""
    width = values.width[a]
    stages = width.bit_length() - 1
    fits = values.is_zero(values.shr(count, stages))
    within = shifted_by(values, name, a, count, stages)
    return values.select(fits, within, shifted(values, name, a, width))


def _shift(name: str, width: int, cpu: State, target: Operand, a: Operand, by: Operand) -> None:
    values, pieces, vector = cpu.values, cpu.pieces, cpu.read_vector(a)
    count = cpu.read(by) if isinstance(by, Immediate) else pieces.regrain(cpu.low(by, 64), 64)[0]
    distance = values.known[count]
    if distance is None:
        result = pieces.each(lambda x: _shift_element(name, values, x, count), width, vector)
    elif name == "sar":
        result = pieces.each(lambda x: values.sar(x, distance), width, vector)
    else:
        result = pieces.shift(vector, width, distance if name == "shl" else -distance)
    cpu.write_vector(target, result)


def _blend_by_sign(values: Values, a: int, b: int, mask: int) -> int:
    return _choose(values, _everywhere(values, mask), b, a)


def _widen(signed: bool, narrow: int, wide: int, cpu: State, target: Operand, a: Operand) -> None:
    source = cpu.pieces.regrain(cpu.low(a, target.bits * narrow // wide), narrow)
    if signed:
        result = [cpu.values.sign_extend(element, wide) for element in source]
    else:  # the elements stay whole, so that byte code that follows has nothing to split
        zeros = cpu.pieces.zeros(wide - narrow, narrow)
        result = [piece for element in source for piece in (element, *zeros)]
    cpu.write_vector(target, tuple(result))


def _pack(signed: bool, width: int, cpu: State, target: Operand, *sources: Operand) -> None:
    values, half = cpu.values, width // 2
    least = -(1 << half - 1) if signed else 0

    def clamp(a: int) -> int:
        if values.possible(a) >> half - signed:
            a = _extreme(True, False, values, a, values.const(least, width))
            a = _extreme(True, True, values, a, values.const(least + (1 << half) - 1, width))
        return values.resize(a, half)

    a, b = (cpu.pieces.each(clamp, width, cpu.read_vector(source)) for source in sources)
    count = 128 // width
    parts = [x[start : start + count] for start in range(0, len(a), count) for x in (a, b)]
    cpu.write_vector(target, sum(parts, ()))


def _signs(width: int, cpu: State, target: Operand, source: Operand) -> None:
    signs = cpu.pieces.each(cpu.values.sign, width, cpu.read_vector(source))
    cpu.write(target, cpu.values.resize(cpu.values.concat(signs), 32))


def _test(cpu: State, first: Wide, second: Operand) -> None:
    values = cpu.values
    a, b = cpu.pieces.align(cpu.read_vector(first), cpu.read_vector(second))

    def none(function: _Element) -> int:
        return values.is_zero(reduce(values.or_, map(partial(function, values), a, b)))

    flags = {"ZF": partial(none, Values.and_), "CF": partial(none, _and_not)}
    cpu.set_flags(flags | dict.fromkeys(["OF", "SF", "PF"], partial(values.const, 0, 1)), a + b)


_LOGIC = {"and": Values.and_, "andn": _and_not, "or": Values.or_, "xor": Values.xor}
_SHIFTS = {"sll": ("shl", "wdq"), "srl": ("shr", "wdq"), "sra": ("sar", "wd")}
_ELEMENTS: dict[str, tuple[_Element, str]] = {
    "add": (Values.add, "bwdq"),
    "sub": (Values.sub, "bwdq"),
    "addus": (_add_saturating, "bw"),
    "subus": (_subtract_saturating, "bw"),
    "cmpeq": (partial(_compare, _equal), "bwdq"),
    "cmpgt": (partial(_compare, _greater), "bwdq"),
    "minu": (partial(_compare, partial(_extreme, False, True)), "bwd"),
    "maxu": (partial(_compare, partial(_extreme, False, False)), "bwd"),
    "mins": (partial(_compare, partial(_extreme, True, True)), "bwd"),
    "maxs": (partial(_compare, partial(_extreme, True, False)), "bwd"),
    "mull": (Values.multiply, "wd"),
    "mulh": (partial(_multiply_high, True), "w"),
    "mulhu": (partial(_multiply_high, False), "w"),
    "mulud": (_multiply_halves, "q"),
}

ARITHMETIC: dict[str, Action] = {
    **{
        spelling: partial(_bitwise, function)
        for name, function in _LOGIC.items()
        for spelling in (f"vp{name}", f"v{name}ps", f"v{name}pd")
    },
    **{
        f"vp{name}{size}": partial(_each, function, SIZES[size])
        for name, (function, sizes) in _ELEMENTS.items()
        for size in sizes
    },
    **{
        f"vp{name}{size}": partial(_shift, how, SIZES[size])
        for name, (how, sizes) in _SHIFTS.items()
        for size in sizes
    },
    **{
        f"vpack{sign}s{sizes}": partial(_pack, sign == "s", SIZES[sizes[0]])
        for sign in "su"
        for sizes in ("wb", "dw")
    },
    "vpblendvb": partial(_each, _blend_by_sign, 8),
    "vblendvps": partial(_each, _blend_by_sign, 32),
    "vblendvpd": partial(_each, _blend_by_sign, 64),
}
"""Those whose form without VEX has its destination as first source."""

ARITHMETIC_FROM_ONE: dict[str, Action] = {
    **{
        f"vpmov{sign}x{a}{b}": partial(_widen, sign == "s", SIZES[a], SIZES[b])
        for sign in "sz"
        for a, b in ("bw", "bd", "bq", "wd", "wq", "dq")
    },
    "vpmovmskb": partial(_signs, 8),
    "vmovmskps": partial(_signs, 32),
    "vmovmskpd": partial(_signs, 64),
    "vptest": _test,
}
"""Those that have the same operands without VEX."""

ARITHMETIC_VEX_ONLY: dict[str, Action] = {
    f"vp{name}v{size}": partial(_each, partial(_shift_element, how), SIZES[size])
    for name, (how, sizes) in _SHIFTS.items()
    for size in sizes[1:]
}

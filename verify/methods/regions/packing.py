"""Makes randoms of their own out of the fields that code cuts from random words.

Code in GF(16) takes two masks from one random byte, which ties two lanes together. The argument
by pairs needs the lanes apart, and each mask a whole random. docs/machine-composition.md says why
that is sound.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from maskproof.extraction.circuit import Gate
from maskproof.extraction.circuit.bitflow import ones
from maskproof.reference.ops import Op, compute
from maskproof.verify.methods.regions.indices import supports
from maskproof.verify.methods.regions.piece import Shape

_MOVES = frozenset({Op.REGISTER, Op.RESIZE, Op.SHL, Op.SHR, Op.ROL})

_Bit = tuple[int, int]
"""A random, and a position in it."""
_Selection = dict[int, _Bit]
"""A value that only rearranges random bits: the one at each position. The others are zero."""


def unpacked(shape: Shape) -> Shape:
    """A shape whose security implies that of this one. It is the same if fields overlap."""
    selections, live = _selections(shape.gates), _live(shape)
    read = {v for value in live - selections.keys() for v in shape.gates[value].operands}
    read.update(value for value, _, _ in shape.exports)
    fields = {value: selections[value] for value in read if selections.get(value)}
    owner = {bit: value for value, field in fields.items() for bit in field.values()}
    if len(owner) < sum(map(len, fields.values())):
        return shape

    gates: list[Gate] = []
    place: dict[int, int] = {}
    added = _only_added(shape.gates, live)
    for value in sorted(live):
        gate = shape.gates[value]
        if value in fields:
            kept, fresh = sum(1 << at for at in fields[value]), Gate(Op.RANDOM, gate.width)
            if len(fields[value]) == gate.width or added[value] == kept:
                gates.append(fresh)
            else:
                masked = Gate(Op.AND, gate.width, (len(gates), len(gates) + 1))
                gates += [fresh, Gate(Op.CONST, gate.width, (), kept), masked]
        elif value not in selections:
            gates.append(gate._replace(operands=tuple(place[v] for v in gate.operands)))
        elif value in read:
            gates.append(Gate(Op.CONST, gate.width))
        else:
            continue
        place[value] = len(gates) - 1

    def shown(value: int) -> list[int]:
        if value not in selections:
            return [place[value]]
        return [place[owner[bit]] for bit in selections[value].values() if bit in owner]

    probes = {frozenset(v for value in seen for v in shown(value)) for seen in shape.probes}
    return Shape(
        tuple(gates),
        tuple((place[value], index, number) for value, index, number in shape.imports),
        tuple((place[value], index, number) for value, index, number in shape.exports),
        tuple(sorted(tuple(sorted(seen)) for seen in _widest(probes))),
        shape.shares,
    )


def _widest(probes: set[frozenset[int]]) -> Iterator[frozenset[int]]:
    """Those within no other. A probe on one random byte would set its two lanes apart."""
    seeing = defaultdict(list)
    for seen in probes:
        for value in seen:
            seeing[value].append(seen)
    for seen in filter(None, probes):
        if not any(seen < other for other in min((seeing[value] for value in seen), key=len)):
            yield seen


def _live(shape: Shape) -> set[int]:
    """The imports, and all that a probe or an export depends on."""
    live = {value for value, _, _ in shape.imports + shape.exports}.union(*shape.probes)
    for value in reversed(range(len(shape.gates))):
        if value in live:
            live.update(shape.gates[value].operands)
    return live


def _selections(gates: Sequence[Gate]) -> dict[int, _Selection]:
    found: dict[int, _Selection] = {}
    for value, (op, width, operands, parameter) in enumerate(gates):
        known = [found[v] for v in operands if v in found]
        constants = [gates[v].parameter for v in operands if gates[v].op == Op.CONST]
        if op == Op.RANDOM:
            found[value] = {at: (value, at) for at in range(width)}
        elif op in _MOVES and known:
            found[value] = {
                to: bit
                for at, bit in known[0].items()
                for to in ones(compute(op, width, 1 << at, 0, parameter))
            }
        elif op == Op.AND and known and constants:
            assert isinstance(constants[0], int)
            found[value] = {at: bit for at, bit in known[0].items() if constants[0] >> at & 1}
        elif op in (Op.XOR, Op.OR) and len(known) == 2 and known[0].keys().isdisjoint(known[1]):
            found[value] = known[0] | known[1]
    return found


def _only_added(gates: Sequence[Gate], live: set[int]) -> list[int | None]:
    """The bits that a value can have, if it only goes into sums that have no others."""
    bits: list[int | None] = [*supports(list(gates))]
    for value in sorted(live, reverse=True):
        for operand in gates[value].operands:
            if gates[value].op != Op.XOR or bits[value] != bits[operand]:
                bits[operand] = None
    return bits

"""Probing security of multiplications, refreshes and linear maps, by linear algebra.

This is the test of Belaïd, Goudarzi and Rivain (ASIACRYPT 2018), on the spaces that word probes
see, as in Tornado (EUROCRYPT 2020). The output of each gadget counts as a new uniform sharing, so
that each bit of an operand is a vector over the bits of those sharings and of the inputs.
docs/methods.md has the argument, and what it asks of the gadgets.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_, xor
from typing import NamedTuple

from maskproof.extraction.circuit import SOURCES
from maskproof.extraction.circuit.bitflow import BITWISE, supports
from maskproof.reference.ops import Op, Parameter, compute
from maskproof.verify.limits import Limits
from maskproof.verify.logic.spaces import Space, intersection, members, span
from maskproof.verify.methods.composed.borders import Border, Borders
from maskproof.verify.methods.composed.correct import is_correct
from maskproof.verify.methods.composed.facts import Fact, Facts, Library
from maskproof.verify.methods.composed.holds import Holds, Use
from maskproof.verify.methods.composed.indices import PUBLIC
from maskproof.verify.methods.composed.network import Gadget, Network, Obstacle
from maskproof.verify.methods.composed.pairs import bare_probes
from maskproof.verify.methods.composed.rules import require_indexed_outputs
from maskproof.verify.methods.composed.sharings import Sharings

_MAX_CASES = 4096  # for one operand
_AFFINE = frozenset({Op.REGISTER, Op.NOT, Op.XOR, Op.SHL, Op.SHR, Op.ROL, Op.RESIZE, Op.LINEAR})
_AFFINE_BY_A_CONSTANT = frozenset({Op.AND, Op.OR, Op.MUL})


class NotApplicable(Obstacle):
    """The network has other parts than the test knows."""


class _Form(NamedTuple):
    bits: tuple[int, ...]  # a vector for each
    simulated: int = 0  # the mask of the gadgets, not known to be uniform, whose output is added


class _Side(NamedTuple):
    """One probe in a multiplication sees a share of `operand` and any share of `partner`."""

    operand: Space
    partner: Space
    gadget: Gadget


class _Role(NamedTuple):
    """What the test knows of a shape."""

    fact: Fact
    uniform: list[int] | None  # for each output, its uniform bits; None if it is only simulated
    crossings: set[tuple[frozenset[int], frozenset[int]]]  # operands that one probe sees apart
    bitwise: bool  # each bit position is a gadget of its own


def by_tight_test(
    network: Network, library: Library, order: int, probe: str, limits: Limits
) -> Holds:
    """The circuit is probing secure, below its share count, if no bit gives up all its shares.

    Raises `Obstacle` otherwise.
    """
    require_indexed_outputs(network, own=False)
    flat = _Flattening(network, library, order, probe, limits)
    by_lead: dict[int, list[int]] = defaultdict(list)
    for number, side in enumerate(flat.sides):
        for lead in side.operand:
            by_lead[lead].append(number)
    for side in flat.sides:
        used = _attack(side.operand, flat.sides, by_lead, limits)
        if used is None:
            name = network.describe(side.gadget)
            raise NotApplicable(f"the operands of {name} overlap in too many ways", network)
        if used:
            gadgets = list(dict.fromkeys(flat.sides[number].gadget for number in used))
            names = ", ".join(map(network.describe, gadgets[:4]))
            values = [value for gadget in gadgets for value in gadget.gates]
            raise Obstacle(f"the operands of {names} depend on each other", network, values)
    return Holds("tight", network, flat.uses)


def _attack(
    operand: Space, sides: list[_Side], by_lead: dict[int, list[int]], limits: Limits
) -> tuple[int, ...] | None:
    """The multiplications that give more shares of some bit of `operand` than they cost probes.

    A case is a space of targets, and what comes free with a share of any of them. Where another
    multiplication helps with only some of the targets, those become a case of their own.
    The result is None if the cases are too many.
    """
    cases: list[tuple[Space, Space, tuple[int, ...]]] = [(operand, {}, ())]
    seen: set[tuple[frozenset[int], frozenset[int]]] = set()
    while cases:
        targets, free, used = cases.pop()
        while True:
            limits.tick()
            if intersection(targets, free):
                return used
            leads = span(targets.values(), free)
            near = sorted({number for lead in leads for number in by_lead.get(lead, ())} - {*used})
            helped = {
                number: intersection(targets, span(sides[number].operand.values(), free))
                for number in near
            }
            fully = [number for number in near if len(helped[number]) == len(targets) > 0]
            if not fully:
                break
            free = span((v for number in fully for v in sides[number].partner.values()), free)
            used = (*used, *fully)
        for number in near:
            key = frozenset({*used, number}), frozenset(helped[number].values())
            if helped[number] and key not in seen:
                seen.add(key)
                more = span(sides[number].partner.values(), free)
                cases.append((helped[number], more, (*used, number)))
        if len(seen) > _MAX_CASES:
            return None
    return ()


class _Flattening:
    """Writes each linear value as a form, and lists what the probes in multiplications see."""

    def __init__(
        self, network: Network, library: Library, order: int, probe: str, limits: Limits
    ) -> None:
        self.sides: list[_Side] = []
        self.uses: list[Use] = []
        self._network, self._library, self._limits = network, library, limits
        self._order, self._probe = order, probe
        self._borders, self._sharings = Borders(network), Sharings(network)
        self._number = self._sharings.number
        self._forms: dict[int, _Form] = {}  # by the number of the sharing
        self._roles: dict[Facts, _Role | None] = {}
        self._bits = self._simulated = self._bytes = 0
        for port in network.circuit.inputs:
            if port.arithmetic:
                raise NotApplicable(f"input {port.name} has arithmetic shares", network)
            self._uniform(port.values[0], -1)
        for step in network.steps:
            if isinstance(step, Gadget):
                self._gadget(step)
            elif self._number[step] not in self._forms:
                self._glue(step)

    def _uniform(self, value: int, mask: int) -> None:
        """The bits in `mask` are new and uniform, and the others are zero."""
        width = self._network.circuit.gates[value].width
        bits = ((mask >> bit & 1) << self._bits + bit for bit in range(width))
        self._store(value, _Form(tuple(bits)))
        self._bits += width

    def _store(self, value: int, form: _Form) -> None:
        self._forms[self._number[value]] = form
        self._bytes += len(form.bits) * self._bits // 8
        if self._bytes > self._limits.memory << 19:
            raise NotApplicable(str(self._limits.out_of_memory()), self._network)

    def _glue(self, value: int) -> None:
        """Give it a form, if it is a known linear map of values that have one, plus a constant."""
        gates, index = self._network.circuit.gates, self._network.indices.of
        op, width, operands, parameter = gates[value]
        constants = [gates[v].parameter for v in operands if gates[v].op is Op.CONST]
        numbers = [self._number[v] for v in operands if index[v] != PUBLIC]
        is_affine = op in _AFFINE or (op in _AFFINE_BY_A_CONSTANT and bool(constants))
        if not is_affine or not all(number in self._forms for number in numbers):
            return
        forms = [self._forms[number] for number in numbers]
        if len(forms) == 2:
            bits = tuple(map(xor, forms[0].bits, forms[1].bits))
        else:
            rows = _rows(op, width, len(forms[0].bits), next(iter(constants), 0), parameter)
            bits = tuple(reduce(xor, (forms[0].bits[bit] for bit in row), 0) for row in rows)
        self._store(value, _Form(bits, reduce(or_, (form.simulated for form in forms))))

    def _gadget(self, gadget: Gadget) -> None:
        network, border = self._network, self._linear_border(gadget)
        # A form does not record the map on a simulated output, so there the steps must be equal.
        keys = [
            number if self._forms[number].simulated else self._forms[number]
            for number in (self._number[value] for value in border.imports)
        ]
        sharings = self._sharings.sort(border.imports, keys)
        operands = {v: k for k, sharing in enumerate(sharings) for v in sharing if v is not None}
        forms = {k: self._forms[self._number[value]] for value, k in operands.items()}
        shares = range(network.circuit.shares)
        facts = self._library.of(self._borders.shape(gadget, border, operands, shares, False))
        if facts not in self._roles:
            self._roles[facts] = self._role(facts)
        role = self._roles[facts]
        if role is None:
            name = network.describe(gadget)
            raise NotApplicable(f"{name} is not an SNI multiplication or refresh", network)
        self.uses.append(Use(gadget, border, role.fact))
        results = [value for value in gadget.exports if network.indices.of[value] == 0]
        for number, value in enumerate(results):
            if role.uniform is None:
                width = network.circuit.gates[value].width
                self._store(value, _Form((0,) * width, 1 << self._simulated))
            else:
                self._uniform(value, role.uniform[number])
        if role.uniform is None:
            self._simulated += 1
        for first, second in role.crossings:
            self._cross(gadget, [forms[k] for k in first], [forms[k] for k in second], role.bitwise)

    def _linear_border(self, gadget: Gadget) -> Border:
        """The nearest values that have forms. The glue in between is worked out again."""
        imports: list[int] = []
        copied: list[int] = []
        pending = self._borders.nearest(gadget).imports
        seen = set(pending)
        for value in pending:
            if self._number[value] in self._forms:
                imports.append(value)
            else:
                copied.append(value)
                below = [v for v in dict.fromkeys(self._borders.operands([value])) if v not in seen]
                seen.update(below)
                pending += below
        return Border(imports, sorted(copied))

    def _role(self, facts: Facts) -> _Role | None:
        shape = facts.shape
        if not is_correct(shape):
            return None
        if facts.has_own_terms and facts.is_masked and (role := self._masked_role(facts)):
            return role
        operands = sorted({each.operand for each in shape.imports})
        if len(operands) > 2 or not (fact := facts.find("sni", self._order)):
            return None
        crossings = {(frozenset(operands[:1]), frozenset(operands[1:]))} if operands[1:] else set()
        return _Role(fact, None, crossings, False)

    def _masked_role(self, facts: Facts) -> _Role | None:
        """That of a masked gadget of pairs, if each probe that a random reaches needs one index."""
        shape, crossings = facts.shape, set()
        for piece in facts.pieces or ():
            bare = {seen: (low, high) for seen, low, high in bare_probes(piece)}
            crossings |= {(frozenset(low), frozenset(high)) for low, high in bare.values()}
            others = tuple(seen for seen in piece.probes if seen not in bare)
            if self._library.of(piece._replace(probes=others)).find("pini", 1) is None:
                return None
        bits = supports(shape.gates)
        rows = {
            tuple(bits[value] for value, share in shape.exports if share == index)
            for index in range(shape.shares)
        }
        if len(rows) != 1:
            return None
        # A bit probe on several values, such as a glitch, may see other positions of them.
        bitwise = (
            len({gate.width for gate in shape.gates}) == 1
            and all(gate.op in BITWISE | SOURCES | {Op.CONST} for gate in shape.gates)
            and all(len(seen) == 1 for seen in shape.probes)
        )
        fact = Fact(shape, "uniform", self._order, "pairs")
        return _Role(fact, list(rows.pop()), crossings, bitwise)

    def _cross(self, gadget: Gadget, a: list[_Form], b: list[_Form], bitwise: bool) -> None:
        if _simulated(a) & _simulated(b):
            name = self._network.describe(gadget)
            reason = f"both operands of {name} come from a gadget unlike ISW's"
            raise NotApplicable(reason, self._network)
        if self._probe == "bit" and bitwise:
            positions = [[bit] for bit in range(max(len(form.bits) for form in a + b))]
        else:
            positions = [list(range(max(len(form.bits) for form in a + b)))]
        for bits in positions:
            x, y = _spanned(a, bits), _spanned(b, bits)
            self.sides += _Side(x, y, gadget), _Side(y, x, gadget)


def _simulated(forms: Iterable[_Form]) -> int:
    return reduce(or_, (form.simulated for form in forms), 0)


def _spanned(forms: list[_Form], bits: list[int]) -> Space:
    return span(form.bits[bit] for form in forms for bit in bits if bit < len(form.bits))


@lru_cache(maxsize=1024)
def _rows(
    op: Op, width: int, operand_width: int, constant: int, parameter: Parameter
) -> list[list[int]]:
    """The operand bits whose XOR is each bit of an affine gate's result, up to a constant."""
    rows: list[list[int]] = [[] for _ in range(width)]
    offset = compute(op, width, 0, constant, parameter)
    for source in range(operand_width):
        for bit in members(compute(op, width, 1 << source, constant, parameter) ^ offset):
            rows[bit].append(source)
    return rows

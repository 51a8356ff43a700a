"""Probing security of multiplications, refreshes and linear maps, by linear algebra.

This is the test of Belaïd, Goudarzi and Rivain (ASIACRYPT 2018), on the spaces that word probes
see, as in Tornado (EUROCRYPT 2020). The output of each gadget counts as a new uniform sharing, so
that each bit of an operand is a vector over the bits of those sharings and of the inputs.
docs/composition.md has the argument, and what it asks of the gadgets.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_, xor
from typing import NamedTuple

from maskproof.reference.ops import Op, Parameter, compute
from maskproof.verify.limits import Limits
from maskproof.verify.methods.composition.facts import Library
from maskproof.verify.methods.composition.network import Gadget, Network, Obstacle, Sharing
from maskproof.verify.methods.composition.spaces import Space, intersection, members, span

_MAX_CASES = 4096  # for one operand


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


def check_tight(network: Network, library: Library, probe: str, limits: Limits) -> None:
    """Returns if the network is probing secure at an order below its share count.

    Otherwise raises `Obstacle`.
    """
    sides = list(_Flattening(network, library, limits).sides(probe))
    by_lead: dict[int, list[int]] = defaultdict(list)
    for number, side in enumerate(sides):
        for lead in side.operand:
            by_lead[lead].append(number)
    for side in sides:
        if used := _attack(side.operand, sides, by_lead, limits):
            gadgets = list(dict.fromkeys(sides[number].gadget for number in used))
            reason = f"the operands of {', '.join(map(str, gadgets[:4]))} depend on each other"
            raise Obstacle(reason, [v for gadget in gadgets for v in gadget.gates], gadgets[-1])


def _attack(
    operand: Space, sides: list[_Side], by_lead: dict[int, list[int]], limits: Limits
) -> tuple[int, ...]:
    """The multiplications that give more shares of some bit of `operand` than they cost probes.

    A case is a space of targets, and what comes free with a share of any of them. Where another
    multiplication helps with only some of the targets, those become a case of their own.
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
            raise NotApplicable(f"the operands of {sides[near[0]].gadget} overlap in too many ways")
    return ()


class _Flattening:
    def __init__(self, network: Network, library: Library, limits: Limits) -> None:
        self.network, self.library, self.limits = network, library, limits
        self.forms: dict[int, _Form] = {}  # by the number of the sharing
        self.bits = self.simulated = self.bytes = 0

    def sides(self, probe: str) -> Iterator[_Side]:
        network = self.network
        for port in network.circuit.inputs:
            if port.arithmetic:
                raise NotApplicable(f"input {port.name} has arithmetic shares")
            self.uniform(port.values[0])
        for step in network.steps:
            if isinstance(step, Gadget):
                yield from self.gadget(step, probe)
            elif network.sharing[step] not in self.forms:
                self.share_wise(step)

    def uniform(self, value: int) -> None:
        width = self.network.circuit.gates[value].width
        self.store(value, _Form(tuple(1 << self.bits + bit for bit in range(width))))
        self.bits += width

    def store(self, value: int, form: _Form) -> None:
        self.forms[self.network.sharing[value]] = form
        self.bytes += len(form.bits) * self.bits // 8
        if self.bytes > self.limits.memory << 19:
            raise NotApplicable(str(self.limits.out_of_memory()))

    def share_wise(self, value: int) -> None:
        network = self.network
        op, width, operands, parameter = gate = network.circuit.gates[value]
        if not network.is_affine(gate):
            raise NotApplicable(f"the step at {network.position(value)} is not linear")
        forms = [self.forms[network.sharing[v]] for v in operands if network.index[v] >= 0]
        if len(forms) == 2:
            bits = tuple(map(xor, forms[0].bits, forms[1].bits))
        else:
            constants = (network.circuit.gates[v] for v in operands if network.index[v] < 0)
            constant = next((c.parameter for c in constants), 0)
            rows = _rows(op, width, len(forms[0].bits), constant, parameter)
            bits = tuple(reduce(xor, (forms[0].bits[bit] for bit in row), 0) for row in rows)
        self.store(value, _Form(bits, reduce(or_, (form.simulated for form in forms))))

    def form(self, gadget: Gadget, sharing: Sharing) -> _Form:
        numbers = {self.network.sharing[v] for v in sharing if v is not None}
        first, *others = (self.forms[number] for number in numbers)
        # A form does not record the map on a simulated output, so there the steps must be equal.
        if None in sharing or any(first.simulated or form != first for form in others):
            raise NotApplicable(f"{gadget} reads shares that are not of one sharing")
        return first

    def gadget(self, gadget: Gadget, probe: str) -> Iterator[_Side]:
        facts = self.library.facts(self.network, gadget)
        if not facts.has("correct") or not (facts.has("pairwise") or facts.has("sni")):
            raise NotApplicable(f"{gadget} is not an SNI multiplication or refresh")
        operands = [self.form(gadget, sharing) for sharing in gadget.inputs]
        output = gadget.outputs[0][0]
        assert output is not None
        if facts.has("pairwise"):
            self.uniform(output)
        else:
            self.store(output, _Form((0,) * len(operands[0].bits), 1 << self.simulated))
            self.simulated += 1
        if len(operands) == 1:
            return
        a, b = operands
        if a.simulated & b.simulated:
            raise NotApplicable(f"both operands of {gadget} come from a gadget unlike ISW's")
        # The positions of a bitwise gadget are copies of it, and a bit probe is in one of them.
        bitwise = all(gate[0] is not Op.MUL for gate in facts.shape.gates)
        if probe == "bit" and bitwise and facts.has("pairwise"):
            spaces = [(span([x]), span([y])) for x, y in zip(a.bits, b.bits, strict=True)]
        else:
            spaces = [(span(a.bits), span(b.bits))]
        for x, y in spaces:
            yield _Side(x, y, gadget)
            yield _Side(y, x, gadget)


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

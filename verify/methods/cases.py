"""Decides shuffled code for each order in turn, as if the attacker were told the order.

docs/methods.md has the argument.
"""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from maskproof.extraction.circuit import SOURCES, Circuit, Gate
from maskproof.extraction.circuit.batch import evaluate, every_input
from maskproof.extraction.circuit.bitflow import wanted_bits
from maskproof.reference.ops import Op
from maskproof.verify.limits import LimitHit
from maskproof.verify.methods import Question, flat
from maskproof.verify.witness import Witness
from maskproof.verify.witness.confirm import Lead, NotConfirmed, confirm

MAX_BITS = 20  # of the randoms that choose the order, all of whose values are tried
MAX_CASES = 256


def decide(question: Question) -> Witness | None:
    """A confirmed witness, or None if the property holds in each case. Raises `LimitHit`."""
    circuit, property, order, model, probe, limits = question
    selectors = _random_selectors(circuit)
    wanted = wanted_bits(circuit, selectors)
    randoms = {v: mask for v, mask in wanted.items() if circuit.gates[v].op is Op.RANDOM}
    if not selectors or sum(mask.bit_count() for mask in randoms.values()) > MAX_BITS:
        raise LimitHit(f"the order of its accesses is not chosen by 1 to {MAX_BITS} random bits")
    # The probes are listed first, since a list leaves out what is public.
    groups, _ = flat.probe_groups(circuit, property, model, probe, limits)
    limits.spend(len(wanted) << sum(mask.bit_count() for mask in randoms.values()))
    columns = evaluate(circuit.gates, wanted, every_input(randoms), selectors)
    rows = np.packbits(np.array([column.astype(np.uint8) for column in columns]).T, axis=1)
    cases = sorted({row.tobytes() for row in rows})
    if len(cases) > MAX_CASES:
        raise LimitHit(f"its accesses have more than the limit of {MAX_CASES} orders")
    for case in cases:
        gates = list(circuit.gates)
        for value in randoms:
            gates[value] = Gate(Op.PUBLIC, gates[value].width)
        for value, bit in zip(
            selectors, np.unpackbits(np.frombuffer(case, np.uint8)), strict=False
        ):
            gates[value] = Gate(Op.CONST, 1, (), int(bit))
        told = replace(
            circuit,
            gates=_folded(gates),
            randoms=[value for value in circuit.randoms if value not in randoms],
            publics=[*circuit.publics, *randoms],
        )
        if found := flat.search(told, groups, property, order, limits):
            return _untold(question, found, set(randoms))
    return None


def _random_selectors(circuit: Circuit) -> list[int]:
    """The bits that choose among the entries of tables, and that randoms alone decide."""
    assert circuit.run is not None
    is_other: list[bool] = []
    for op, _, operands, _ in circuit.gates:
        is_other.append(op in SOURCES - {Op.RANDOM} or any(is_other[v] for v in operands))
    return sorted(
        value
        for value in circuit.run.selectors
        if not is_other[value] and circuit.gates[value].operands
    )


def _folded(gates: list[Gate]) -> list[Gate]:
    """The same values, with each selection by a constant replaced by a copy of what it selects."""
    for value, (op, width, operands, parameter) in enumerate(gates):
        if op is Op.LINEAR and gates[operands[0]][:2] == (Op.CONST, 1):
            assert isinstance(parameter, tuple)
            gates[value] = Gate(
                Op.CONST, width, (), parameter[0] if gates[operands[0]].parameter else 0
            )
        elif op is Op.AND:
            for mask, other in operands, operands[::-1]:
                if gates[mask] == Gate(Op.CONST, width):
                    gates[value] = gates[mask]
                elif gates[mask] == Gate(Op.CONST, width, (), (1 << width) - 1):
                    gates[value] = Gate(Op.REGISTER, width, (other,))
    return gates


def _untold(question: Question, found: Witness, randoms: set[int]) -> Witness:
    """The attack on one order, if it also works while the order is unknown."""
    circuit, property, order, _, _, limits = question
    leads = []
    for each in found.distinctions:
        first, second = ({v: n for v, n in x.items() if v not in randoms} for x in each.inputs)
        leads.append(Lead(each.source, (first, second), each.parity))
    with suppress(NotConfirmed):
        return confirm(circuit, property, order, found.probes, leads, limits.spend)
    places = ", ".join(str(probe.position) for probe in found.probes)
    raise LimitHit(f"the probes at {places} would leak if the order of its accesses were known")

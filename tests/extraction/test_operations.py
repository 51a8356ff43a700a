"""A new operation is refused wherever gates are interpreted, and never read as a known kind."""

from enum import IntEnum

import pytest

from maskproof.extraction.circuit import Circuit, Port
from maskproof.extraction.circuit.bitflow import feeds
from maskproof.extraction.errors import Position
from maskproof.reference.ops import LINEAR_MAPS, Op, compute
from maskproof.verify.logic.bits import Bits
from maskproof.verify.witness.probability import probability

HERE = Position("x")
NEW = IntEnum("Later", {"TIMES": 99}).TIMES


@pytest.mark.parametrize("operands", [(0,), (0, 1)])
@pytest.mark.parametrize(
    "interpret",
    [
        lambda circuit: feeds(circuit, circuit.gates[2], 0),
        lambda circuit: probability(circuit, [(2, 0)], {}, secrets=True),
        lambda circuit: Bits(lambda: None).blast(circuit.gates, {2}),
    ],
    ids=["bit flow", "witness evaluator", "bit-blaster"],
)
def test_an_unlisted_operation_is_refused(interpret, operands):
    circuit = Circuit("x", HERE)
    circuit.add_input("a", ["a0", "a1"], 4, HERE)
    circuit.add_gate(NEW, 4, operands)
    with pytest.raises(NotImplementedError, match="TIMES"):
        interpret(circuit)


@pytest.mark.parametrize("op", sorted(LINEAR_MAPS))
def test_the_linear_maps_are_linear(op):
    parameter = (3, 9, 4, 15) if op is Op.LINEAR else 1
    images = [compute(op, 4, a, 0, parameter) for a in range(16)]
    assert all(images[a ^ b] == images[a] ^ images[b] for a in range(16) for b in range(16))


def test_ports_of_different_groups_differ():
    assert Port("a", (), group="x") != Port("a", (), group="y")

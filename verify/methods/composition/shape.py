"""Gates cut out of a network as a circuit of their own, with no trace of names or places."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit, Gate, Leak, Port, Wire
from maskproof.extraction.errors import Position
from maskproof.reference.ops import Op, Parameter
from maskproof.verify.methods.composition.network import PUBLIC, Gadget, Network, Sharing

_NOWHERE = Position("")


class Shape(NamedTuple):
    """Equal shapes have equal properties. The first gates are the shares of each input in turn."""

    shares: int
    inputs: int
    gates: tuple[tuple[Op, int, tuple[int, ...], Parameter], ...]
    probes: tuple[tuple[int, ...], ...]  # what each internal probe sees
    outputs: tuple[tuple[int, ...], ...]

    def circuit(self) -> Circuit:
        """The circuit whose `value` model has these probes."""
        gates = [Gate(*gate) for gate in self.gates]
        circuit = Circuit("gadget", _NOWHERE, gates)

        def port(values: Iterable[int]) -> Port:
            return Port("", tuple(Wire(value, _NOWHERE) for value in values))

        n = self.shares
        circuit.inputs = [port(range(k * n, k * n + n)) for k in range(self.inputs)]
        circuit.outputs = [port(sharing) for sharing in self.outputs]
        circuit.wires = [Wire(seen[0], _NOWHERE) for seen in self.probes if len(seen) == 1]
        circuit.leaks = [Leak(seen, _NOWHERE) for seen in self.probes if len(seen) > 1]
        circuit.randoms = [value for value, gate in enumerate(gates) if gate.op is Op.RANDOM]
        circuit.publics = [value for value, gate in enumerate(gates) if gate.op is Op.PUBLIC]
        return circuit


def cut(
    network: Network, own: Sequence[int], inputs: Sequence[Sharing], outputs: Sequence[Sharing]
) -> tuple[Shape, dict[int, int]]:
    """The shape, with no probes yet, of some ascending gates; and where each value is in it.

    An input share that is missing is never read, and an output share that is missing is zero.
    """
    source, index = network.circuit.gates, network.index
    gates: list[tuple[Op, int, tuple[int, ...], Parameter]] = []
    local: dict[int, int] = {}

    def add(sharing: Sharing, op: Op) -> int:
        gates.append((op, next(source[v].width for v in sharing if v is not None), (), 0))
        return len(gates) - 1

    for sharing in inputs:
        for share in sharing:
            place = add(sharing, Op.SHARE)
            if share is not None:
                local[share] = place
    for value in own:
        op, width, operands, parameter = source[value]
        for operand in operands:
            if operand not in local:
                assert index[operand] == PUBLIC
                local[operand] = len(gates)
                read = source[operand]
                gates.append(read if read.op is Op.CONST else (Op.PUBLIC, read.width, (), 0))
        local[value] = len(gates)
        gates.append((op, width, tuple([local[operand] for operand in operands]), parameter))
    results = tuple(
        tuple(add(sharing, Op.CONST) if share is None else local[share] for share in sharing)
        for sharing in outputs
    )
    return Shape(network.circuit.shares, len(inputs), tuple(gates), (), results), local


def shape_of(network: Network, gadget: Gadget) -> Shape:
    """A gadget with its probes."""
    shape, local = cut(network, gadget.gates, gadget.inputs, gadget.outputs)
    probes: list[tuple[int, ...]] = [(share,) for share in range(shape.shares * shape.inputs)]
    probes += [(local[value],) for value in gadget.gates if network.wired[value]]
    probes += dict.fromkeys(tuple(local[value] for value in seen) for seen in gadget.leaks)
    return shape._replace(probes=tuple(probes))

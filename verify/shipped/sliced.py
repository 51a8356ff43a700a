"""The share-sliced layout: with the words laid end to end, bit `k * n + i` is bit k of share i."""

from functools import reduce
from itertools import product

from maskproof.extraction.circuit import Circuit, Gate, Port, Wire
from maskproof.extraction.circuit.run import Content, Run, Step
from maskproof.reference.ops import Op


def sliced(shares: list[int]) -> list[int]:
    n = len(shares)
    bits = sum((shares[i] >> k & 1) << k * n + i for i in range(n) for k in range(32))
    return [bits >> 32 * word & 0xFFFFFFFF for word in range(n)]


def unsliced(words: list[int]) -> list[int]:
    n = len(words)
    bits = sum(word << 32 * index for index, word in enumerate(words))
    return [sum((bits >> k * n + i & 1) << k for k in range(32)) for i in range(n)]


def unsliced_circuit(code: Circuit) -> Circuit:
    """The code on packed words, between a packing and an unpacking that no probe sees."""
    if code.run is None or code.run.dependence or code.run.shown:
        return code
    circuit = Circuit(code.name, code.position)
    packed: dict[int, int] = {}
    for port in code.inputs:
        name, dot, lane = port.name.partition(".")
        names = [f"{name}{index}{dot}{lane}" for index in range(code.shares)]
        shares = circuit.add_input(port.name, names, 32, code.position)
        circuit.inputs[-1] = circuit.inputs[-1]._replace(group=port.group)
        packed.update(zip(port.values, _transposed(circuit, shares, pack=True), strict=True))
    offset = len(circuit.gates)

    def moved(content: Content) -> Content:
        return tuple(value + offset for value in content)

    def moved_step(step: Step) -> Step:
        writes = tuple(
            w._replace(old=moved(w.old), new=moved(w.new), part=w.part and moved(w.part))
            for w in step.writes
        )
        operands = tuple(operand and moved(operand) for operand in step.operands)
        return step._replace(writes=writes, operands=operands, bus=tuple(map(moved, step.bus)))

    circuit.gates += (
        Gate(Op.REGISTER, gate.width, (packed[value],))
        if value in packed
        else gate._replace(operands=moved(gate.operands))
        for value, gate in enumerate(code.gates)
    )
    circuit.randoms, circuit.publics = [*moved((*code.randoms,))], [*moved((*code.publics,))]
    circuit.names |= {v + offset: name for v, name in code.names.items() if v not in packed}
    circuit.run = Run(code.run.target, list(map(moved_step, code.run.steps)))
    for port in code.outputs:
        shares = _transposed(circuit, moved(port.values), pack=False)
        wires = (Wire(v, w.position, w.name) for v, w in zip(shares, port.wires, strict=True))
        circuit.outputs.append(Port(port.name, tuple(wires), group=port.group))
    return circuit


def _transposed(circuit: Circuit, values: tuple[int, ...], pack: bool) -> tuple[int, ...]:
    """Packed words from shares, or the converse."""
    n = len(values)
    columns = [[[0] * 32 for _ in values] for _ in values]  # by result, operand and its bit
    for share, k in product(range(n), range(32)):
        ends = (share, k), divmod(k * n + share, 32)
        (operand, source), (result, bit) = ends if pack else ends[::-1]
        columns[result][operand][source] = 1 << bit

    def gathered(maps: list[list[int]]) -> int:
        parts = [
            circuit.add_gate(Op.LINEAR, 32, (value,), tuple(images))
            for value, images in zip(values, maps, strict=True)
        ]
        return reduce(lambda a, b: circuit.add_gate(Op.XOR, 32, (a, b)), parts)

    return tuple(map(gathered, columns))

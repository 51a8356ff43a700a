"""A routine's bytes as a circuit, and what can be decided about it."""

import tempfile
from functools import reduce
from itertools import product
from pathlib import Path
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit, Gate, Port, Wire
from maskproof.extraction.circuit.run import Content, Run, Step
from maskproof.extraction.load import function_named
from maskproof.extraction.machine.lift import lift
from maskproof.extraction.machine.objects import require_object
from maskproof.extraction.text import read_text
from maskproof.reference.ops import Op
from maskproof.verify.check import Result, check_circuit
from maskproof.verify.equivalence import Comparison, check_equivalence
from maskproof.verify.equivalence.values import foreign_probe
from maskproof.verify.shipped.routines import MAX_SHARES, Routine

TIMEOUT = 300

# The most shares at which the engine is asked: a size, not a time, so that all machines agree.
_REACH = 10
_OTHER_REACH = {"bcpz": 4, "bcpz_simple_refresh": 4, "bdf_sliced": 8}
_OTHER_REACH |= dict.fromkeys(("isw", "isw_refresh", "pini1"), MAX_SHARES)  # gadgets of pairs


class Findings(NamedTuple):
    equivalence: Comparison
    claim: Result | None  # None beyond the engine's reach
    same_values: bool  # it was shown to hold no intermediate value that the reference lacks


def is_in_reach(routine: Routine) -> bool:
    """Whether the engine is asked about its bytes."""
    return routine.shares <= _OTHER_REACH.get(routine.reference, _REACH)


def examine(routine: Routine, assembly: str | None = None) -> Findings:
    """Lift a routine, compare it with its reference, and decide its claim if that is in reach."""
    circuit = lift_routine(routine, assembly)
    equivalence = check_equivalence(circuit, routine.reference, timeout=TIMEOUT)
    claim = None
    if is_in_reach(routine):
        claim = check_circuit(
            circuit, routine.claim, model=routine.model, probe=routine.probe, timeout=TIMEOUT
        )
    # The comparison of values speaks of word probes, which a sliced routine does not resist.
    same_values = equivalence.verdict == "holds" and not routine.sliced
    with function_named(routine.reference) as function:
        return Findings(equivalence, claim, same_values and not foreign_probe(circuit, function))


def lift_routine(routine: Routine, assembly: str | None = None) -> Circuit:
    """The circuit of the committed assembly, or of the given text. Its ports are true sharings."""
    with tempfile.TemporaryDirectory() as folder:
        path = routine.path
        if assembly is None:
            require_object(read_text(path), routine.id)
        else:
            (path := Path(folder, f"{routine.symbol}.s")).write_text(assembly, encoding="utf-8")
        circuit = lift(path, target=routine.target, function=routine.symbol, args=routine.args)
    return _unsliced(circuit) if routine.sliced else circuit


def _unsliced(code: Circuit) -> Circuit:
    """The code on packed words, between a packing and an unpacking that no probe sees."""
    if code.run is None or code.run.dependence:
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
    """Packed words from shares, or the converse: bit `k * n + i` of them is bit k of share i."""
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

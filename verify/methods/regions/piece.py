"""A region as a circuit of its own, whose inputs may hold anything."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit, Gate, Leak, Port, Wire
from maskproof.extraction.errors import Position
from maskproof.reference.ops import Op
from maskproof.verify.methods.regions.indices import PUBLIC, Indices, supports
from maskproof.verify.methods.regions.partition import GLUE, Partition, Region

_NOWHERE = Position("")
_LOOK_BACK = 3
_LONGEST_PRODUCT = 100  # gates

Slot = tuple[int, int, int]
"""A value, its share index, and the number of the input that it belongs to."""


class Shape(NamedTuple):
    """All that a verdict on a region depends on. Equal shapes are decided once."""

    gates: tuple[Gate, ...]
    imports: tuple[Slot, ...]
    exports: tuple[Slot, ...]
    probes: tuple[tuple[int, ...], ...]
    shares: int


class Borders(NamedTuple):
    imports: list[int]  # in the order of their first use
    copied: list[int]  # glue that the region works out again from its imports


class Pieces:
    """Lifts the regions of one partition out of their circuit."""

    def __init__(self, circuit: Circuit, indices: Indices, partition: Partition) -> None:
        self._gates, self._index, self._owner = circuit.gates, indices.of, partition.owner
        self._support = supports(circuit.gates)
        # The value of which glue is a function, if there is just one.
        self._root = root = list(range(len(circuit.gates)))
        for value, gate in enumerate(circuit.gates):
            if gate.operands and self._owner[value] == GLUE:
                roots = {root[v] for v in gate.operands if indices.of[v] != PUBLIC}
                if len(roots) == 1:
                    root[value] = roots.pop()

    def borders(self, region: Region) -> Borders:
        """What a region reads. Related values, such as x and NOT x, are traced to their origin."""
        inside = set(region.gates)
        seen = [v for probe in region.probes for v, _ in probe.sees]
        frontier = {*self._operands(region.gates), *seen} - inside
        frontier = {v for v in frontier if self._index[v] != PUBLIC}
        copied: set[int] = set()
        while derived := self._derived(frontier):
            copied |= derived
            frontier = (frontier | set(self._operands(derived))) - copied
        uses = self._operands(sorted(inside | copied))
        return Borders([v for v in dict.fromkeys([*uses, *seen]) if v in frontier], sorted(copied))

    def with_products(self, borders: Borders) -> Borders:
        """The same, but glue that follows from the other imports alone is worked out again.

        A product of two shares of one index may take many gates, and belongs to its gadget.
        """
        imports, copied = set(borders.imports), set(borders.copied)
        for value in borders.imports:
            if cone := self._cone(value, imports):
                imports.remove(value)
                copied |= cone
        return Borders([value for value in borders.imports if value in imports], sorted(copied))

    def _cone(self, value: int, imports: set[int]) -> set[int]:
        """The glue that makes a value from other imports. Empty if it needs more than those."""
        cone, pending = {value}, [value]
        for each in pending:
            is_made = self._owner[each] == GLUE and self._gates[each].operands
            if not is_made or len(cone) > _LONGEST_PRODUCT:
                return set()
            below = set(self._operands([each])) - imports - cone
            cone |= below
            pending += below
        return cone

    def indices(self, borders: Borders) -> list[int]:
        """The share indices that a region reads, which are also the only ones that it exports."""
        return sorted({self._index[value] for value in borders.imports})

    def _operands(self, values: Iterable[int]) -> list[int]:
        gates, index = self._gates, self._index
        return [v for value in values for v in gates[value].operands if index[v] != PUBLIC]

    def _derived(self, frontier: set[int]) -> set[int]:
        """Glue in `frontier` that shares its root with other values there, or is made from them."""
        families = defaultdict(list)
        for value in frontier:
            families[self._root[value]].append(value)
        if younger := {max(family) for family in families.values() if len(family) > 1}:
            return younger
        return {value for value in frontier if self._reaches(value, frontier, _LOOK_BACK)}

    def _reaches(self, value: int, targets: set[int], depth: int) -> bool:
        return self._owner[value] == GLUE and any(
            v in targets or (depth > 1 and self._reaches(v, targets, depth - 1))
            for v in self._gates[value].operands
        )

    def shape(
        self, region: Region, borders: Borders, inputs: Mapping[int, int], shares: Sequence[int]
    ) -> Shape:
        """`inputs` numbers the input of each import, and `shares` lists the indices to keep."""
        gates: list[Gate] = []
        local: dict[int, int] = {}

        def add(gate: Gate) -> int:
            gates.append(gate)
            return len(gates) - 1

        def find(value: int) -> int:
            if value not in local:
                assert self._index[value] == PUBLIC
                gate = self._gates[value]
                local[value] = add(gate if gate.op == Op.CONST else Gate(Op.PUBLIC, gate.width))
            return local[value]

        imports = []
        for value in borders.imports:
            width, support = self._gates[value].width, self._support[value]
            local[value] = share = add(Gate(Op.SHARE, width))
            imports.append((share, shares.index(self._index[value]), inputs.get(value, 0)))
            if support != (1 << width) - 1:
                local[value] = add(
                    Gate(Op.AND, width, (share, add(Gate(Op.CONST, width, (), support))))
                )
        for value in sorted(region.gates + borders.copied):
            op, width, operands, parameter = self._gates[value]
            local[value] = add(Gate(op, width, tuple(map(find, operands)), parameter))
        exports = tuple((local[v], shares.index(self._index[v]), 0) for v in region.exports)
        probes = {
            tuple(sorted({local[v] for v, _ in probe.sees if self._index[v] != PUBLIC}))
            for probe in region.probes
        }
        return Shape(tuple(gates), tuple(imports), exports, tuple(sorted(probes)), len(shares))


def circuit_of(shape: Shape) -> Circuit:
    """The circuit in which every probe is a declared leak, and all exports are one sharing."""
    circuit = Circuit("region", _NOWHERE, list(shape.gates))
    circuit.inputs = _ports(circuit, shape.imports, shape.shares, Op.SHARE)
    circuit.outputs = _ports(circuit, shape.exports, shape.shares, Op.CONST)
    circuit.leaks = [Leak(values, _NOWHERE) for values in shape.probes]
    circuit.randoms = [v for v, gate in enumerate(shape.gates) if gate.op == Op.RANDOM]
    circuit.publics = [v for v, gate in enumerate(shape.gates) if gate.op == Op.PUBLIC]
    circuit.names = {v: f"v{v}" for v, gate in enumerate(circuit.gates) if not gate.operands}
    return circuit


def _ports(circuit: Circuit, slots: Sequence[Slot], shares: int, filler: Op) -> list[Port]:
    """The k-th value of each index goes to the k-th lane of its sharing."""
    columns: dict[tuple[int, int], list[list[int]]] = {}
    for value, index, group in slots:
        key = group, circuit.gates[value].width
        columns.setdefault(key, [[] for _ in range(shares)])[index].append(value)
    ports: list[Port] = []
    for (group, width), by_index in columns.items():
        for lane in range(max(map(len, by_index))):
            values = [
                x[lane] if lane < len(x) else circuit.add_gate(filler, width) for x in by_index
            ]
            wires = tuple(Wire(value, _NOWHERE, f"v{value}") for value in values)
            ports.append(Port(f"{filler.name}{len(ports)}", wires, group=f"{filler.name}{group}"))
    return ports

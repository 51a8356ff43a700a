"""A gadget as a circuit of its own, with no trace of names or places."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit, Gate, Leak, Port, Wire
from maskproof.extraction.circuit.outline import Body, Opened
from maskproof.extraction.errors import Position
from maskproof.reference.ops import Op
from maskproof.verify.methods import lanes

NOWHERE = Position("")


class Import(NamedTuple):
    """A value that a gadget reads. It may hold anything."""

    value: int
    share: int
    operand: int  # NI and SNI count the share indices of one operand's values together


class Export(NamedTuple):
    """A value that others read. One probe sees all the exports of a share index."""

    value: int
    share: int


class Shape(NamedTuple):
    """All that a verdict on a gadget depends on. Equal shapes are decided once."""

    gates: tuple[Gate, ...]
    imports: tuple[Import, ...]
    exports: tuple[Export, ...]
    probes: tuple[tuple[int, ...], ...]
    shares: int

    def circuit(self) -> Circuit:
        """The circuit in which every probe is a declared leak, and all exports are one sharing."""
        circuit = Circuit("gadget", NOWHERE, list(self.gates))
        circuit.inputs = _ports(circuit, self.imports, self.shares, Op.SHARE)
        exports = [(value, share, 0) for value, share in self.exports]
        circuit.outputs = _ports(circuit, exports, self.shares, Op.CONST)
        circuit.leaks = [Leak(values, NOWHERE) for values in self.probes]
        circuit.randoms = [v for v, gate in enumerate(self.gates) if gate.op is Op.RANDOM]
        circuit.publics = [v for v, gate in enumerate(self.gates) if gate.op is Op.PUBLIC]
        circuit.names = {v: f"v{v}" for v, gate in enumerate(circuit.gates) if not gate.operands}
        return circuit

    def with_distinct_lanes(self, tick: Callable[[], None]) -> "Shape":
        """The same gadget with one of each kind of independent lane. It has the same properties."""
        probes = [lanes.Probe(tuple([(value, -1) for value in seen]), None) for seen in self.probes]
        for index in range(self.shares):
            seen = tuple([(value, -1) for value, share in self.exports if share == index])
            probes.append(lanes.Probe(seen, index))
        kept, copy = lanes.distinct(self.circuit(), probes, tick), Copy(self.gates)
        for value, share, operand in self.imports:
            if value in kept:
                copy.local[value] = copy.add_import(self.gates[value].width, share, operand)
        copy.copy([v for v in range(len(self.gates)) if v in kept and v not in copy.local])
        exports = [each for each in self.exports if each.value in kept]
        seen_here = ([value for value in values if value in kept] for values in self.probes)
        return copy.shape(exports, filter(None, seen_here), self.shares)

    def opened(self, bodies: Sequence[Body]) -> "Shape":
        """The same gadget with its calls written out."""
        opened = Opened(self.gates, bodies)
        place = opened.place
        probes = [[place[value] for value in seen] for seen in self.probes]
        probes += [list(seen) for seen, _ in opened.probes]
        return Shape(
            tuple(opened.gates),
            tuple(each._replace(value=place[each.value]) for each in self.imports),
            tuple(each._replace(value=place[each.value]) for each in self.exports),
            tuple(sorted({tuple(sorted(seen)) for seen in probes})),
            self.shares,
        )


def _ports(
    circuit: Circuit, slots: Iterable[tuple[int, int, int]], shares: int, filler: Op
) -> list[Port]:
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
            wires = tuple(Wire(value, NOWHERE, f"v{value}") for value in values)
            ports.append(Port(f"{filler.name}{len(ports)}", wires, group=f"{filler.name}{group}"))
    return ports


class Copy:
    """Builds a shape out of some gates of a circuit, or of a larger shape."""

    def __init__(self, source: Sequence[Gate]) -> None:
        self.gates: list[Gate] = []
        self.imports: list[Import] = []
        self.local: dict[int, int] = {}  # the number here of each value that has been copied
        self._source = source

    def add(self, gate: Gate) -> int:
        self.gates.append(gate)
        return len(self.gates) - 1

    def add_import(self, width: int, share: int, operand: int, support: int | None = None) -> int:
        """A new import. If `support` is given, its other bits are known to be zero."""
        value = self.add(Gate(Op.SHARE, width))
        self.imports.append(Import(value, share, operand))
        return value if support is None else self.narrowed(value, support)

    def narrowed(self, value: int, support: int) -> int:
        """A value here, with just these bits."""
        width = self.gates[value].width
        if support == (1 << width) - 1:
            return value
        return self.add(Gate(Op.AND, width, (value, self.add(Gate(Op.CONST, width, (), support)))))

    def copy(self, values: Iterable[int]) -> None:
        """Copy gates in ascending order. Each operand that is not here yet must be public."""
        source, local, gates = self._source, self.local, self.gates
        for value in values:
            op, width, operands, parameter = source[value]
            for operand in operands:
                if operand not in local and source[operand].op is Op.NOT:
                    self.copy([operand])  # PINI1 on a public p needs to know what NOT p is
                elif operand not in local:
                    read = source[operand]
                    public = read if read.op is Op.CONST else Gate(Op.PUBLIC, read.width)
                    local[operand] = self.add(public)
            local[value] = len(gates)
            gates.append(Gate(op, width, tuple([local[v] for v in operands]), parameter))

    def shape(
        self, exports: Iterable[tuple[int, int]], probes: Iterable[Sequence[int]], shares: int
    ) -> Shape:
        """`exports` pairs values with share indices. Both lists use the numbers of the source."""
        local: Mapping[int, int] = self.local
        own = tuple([Export(local[value], share) for value, share in exports])
        seen = {tuple(sorted([local[value] for value in values])) for values in probes}
        return Shape(tuple(self.gates), tuple(self.imports), own, tuple(sorted(seen)), shares)

"""The two rules that make a verdict on a circuit out of verdicts on its regions."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import or_

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import Position
from maskproof.extraction.leakage import Observation
from maskproof.verify.methods.composition.spaces import members
from maskproof.verify.methods.regions.indices import MIXED, PUBLIC, Indices
from maskproof.verify.methods.regions.partition import GLUE, Partition, Region, accumulations, cut
from maskproof.verify.methods.regions.piece import Borders, Pieces, Shape

Oracle = Callable[[Shape, str, int], bool]
"""Whether a region is known to have a property at an order."""


class Stuck(Exception):
    """A rule does not apply. That says nothing against the circuit."""

    def __init__(self, cause: str, probes: Sequence[Observation]) -> None:
        super().__init__(cause)
        self.probes = probes  # those at the place

    def place(self, circuit: Circuit) -> Position:
        return self.probes[-1].position if self.probes else circuit.position


def by_pini(
    circuit: Circuit, indices: Indices, probes: Sequence[Observation], order: int, has: Oracle
) -> None:
    """Returns if the circuit is PINI because its smallest regions are."""
    _require_indexed_outputs(indices, probes, own=True)
    partition = cut(circuit, indices, probes)
    pieces = Pieces(circuit, indices, partition)
    for region in partition.regions:
        if not _is_pini(pieces, region, pieces.borders(region), order, has):
            raise Stuck("this code is not PINI by itself", region.probes)


def by_typing(
    circuit: Circuit,
    indices: Indices,
    probes: Sequence[Observation],
    order: int,
    has: Oracle,
    property: str,
) -> None:
    """Returns if the circuit is "ni", "sni" or "pini" because of how its gadgets are wired."""
    _require_indexed_outputs(indices, probes, own=property == "pini")
    partition = cut(circuit, indices, probes, accumulations(circuit, indices))
    pieces = Pieces(circuit, indices, partition)
    types = _Types(circuit, partition, one_input=property == "pini")
    for number, region in enumerate(partition.regions):
        borders = pieces.with_products(pieces.borders(region))
        sources = {value: types.sources([value]) for value in borders.imports}
        operands = _classes(sources.values())
        read = reduce(or_, operands, 0)
        charged = types.charged(read, region.probes)
        numbers = {
            value: next(k for k, operand in enumerate(operands) if operand & own)
            for value, own in sources.items()
        }
        shape = pieces.shape(region, borders, numbers, range(circuit.shares))
        if not operands or has(shape, "sni", order):
            continue
        if _is_pini(pieces, region, borders, order, has):
            types.pass_through(number, read)
        elif has(shape, "ni", order):
            types.charges[number] |= charged
        elif len(operands) == 1 and region.exports:
            raise Stuck("this gadget is not NI on operands from one sharing", region.probes)
        else:
            raise Stuck("this code is not NI by itself", region.probes)
    at_index: dict[int | None, int] = {}
    for probe in partition.between:
        read = types.sources(value for value, _ in probe.sees)
        if probe.output is not None and property == "pini":
            read = at_index[probe.output] = at_index.get(probe.output, 0) | read
        reached = types.charged(read, [probe]) & types.inputs
        if probe.output is not None and property == "sni" and reached:
            raise Stuck("no SNI gadget separates this output from the inputs", [probe])
        if probe.output is not None and property == "pini" and reached & ~read:
            raise Stuck("this output may need input shares of another index", [probe])


def _require_indexed_outputs(indices: Indices, probes: Sequence[Observation], own: bool) -> None:
    for probe in probes:
        if probe.output is not None:
            seen = {indices.of[value] for value, _ in probe.sees} - {PUBLIC}
            if len(seen | {probe.output} if own else seen) > 1 or MIXED in seen:
                raise Stuck("this output does not keep to its own share index", [probe])


def _is_pini(pieces: Pieces, region: Region, borders: Borders, order: int, has: Oracle) -> bool:
    # As many probes as the region has indices may ask for them all.
    shares = pieces.indices(borders)
    return len(shares) < 2 or has(
        pieces.shape(region, borders, {}, shares), "pini", min(order, len(shares) - 1)
    )


class _Types:
    """Sets of origins, which are the regions and then the inputs, as the bits of integers."""

    def __init__(self, circuit: Circuit, partition: Partition, one_input: bool) -> None:
        regions = len(partition.regions)
        inputs: dict[str | int, int] = {}
        self._direct = direct = [0] * len(circuit.gates)
        for number, port in enumerate(circuit.inputs):
            key = 0 if one_input else port.group or number
            for value in port.values:
                direct[value] = 1 << regions + inputs.setdefault(key, len(inputs))
        self.inputs = (1 << len(inputs)) - 1 << regions
        # For each origin, those that are asked for some share when it is asked for one.
        self.charges = [1 << origin for origin in range(regions + len(inputs))]
        for value, (gate, owner) in enumerate(zip(circuit.gates, partition.owner, strict=True)):
            if owner != GLUE:
                direct[value] = self.charges[owner]
            elif gate.operands:
                direct[value] = direct[gate.operands[0]] | direct[gate.operands[-1]]
        self._behind: dict[int, int] = {}
        self._passing = 0
        self._charged: dict[int, int] = {}

    def pass_through(self, region: int, sources: int) -> None:
        """A PINI region is like glue: it asks its sources for the index that it is asked for."""
        self._behind[region] = sources
        self._passing |= 1 << region

    def sources(self, values: Iterable[int]) -> int:
        """The origins whose shares of the same index are enough to simulate these values."""
        direct = reduce(or_, map(self._direct.__getitem__, values), 0)
        behind = map(self._behind.__getitem__, members(direct & self._passing))
        return reduce(or_, behind, direct & ~self._passing)

    def charged(self, sources: int, probes: Sequence[Observation]) -> int:
        """The origins that pay for one share of each of `sources`. None may pay twice."""
        if sources not in self._charged:
            total = 0
            for origin in members(sources):
                if total & self.charges[origin]:
                    raise Stuck("a sharing comes here by two ways with no SNI gadget", probes)
                total |= self.charges[origin]
            self._charged[sources] = total
        return self._charged[sources]


def _classes(sets: Iterable[int]) -> list[int]:
    """The unions of overlapping sets."""
    classes: list[int] = []
    for origins in dict.fromkeys(sets):
        merged = reduce(or_, (other for other in classes if other & origins), origins)
        classes = [other for other in classes if not other & origins] + [merged]
    return classes

"""The two rules that make a verdict on a circuit out of verdicts on its regions."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import or_

from maskproof.extraction.bitflow import ones
from maskproof.extraction.circuit import Circuit
from maskproof.extraction.leakage import Observation
from maskproof.verify.regions.indices import MIXED, PUBLIC, Indices
from maskproof.verify.regions.partition import GLUE, Partition, Region, accumulations, cut
from maskproof.verify.regions.piece import Pieces, Shape

Oracle = Callable[[Shape, str, int], bool]
"""Whether a region is known to have a property at an order."""


class Stuck(Exception):
    """A rule does not apply. That says nothing against the circuit."""

    def __init__(self, cause: str, probes: Sequence[Observation]) -> None:
        super().__init__(cause)
        self.probes = probes  # those at the place


def by_pini(
    circuit: Circuit, indices: Indices, probes: Sequence[Observation], order: int, has: Oracle
) -> None:
    """Returns if the circuit is PINI because its smallest regions are."""
    for probe in probes:
        own = (probe.output, PUBLIC)
        if probe.output is not None and any(indices.of[v] not in own for v, _ in probe.sees):
            raise Stuck("this output does not keep to its own share index", [probe])
    partition = cut(circuit, indices, probes)
    pieces = Pieces(circuit, indices, partition)
    for region in partition.regions:
        borders = pieces.borders(region)
        shares = sorted({indices.of[v] for v in borders.imports})
        # As many probes as there are indices may ask for them all.
        if len(shares) > 1:
            shape = pieces.shape(region, borders, {}, shares)
            if not has(shape, "pini", min(order, len(shares) - 1)):
                raise Stuck("this code is not PINI by itself", region.probes)


def by_typing(
    circuit: Circuit,
    indices: Indices,
    probes: Sequence[Observation],
    order: int,
    has: Oracle,
    strong: bool,
) -> None:
    """Returns if the circuit is NI, or with `strong` SNI, because of how its gadgets are wired."""
    for probe in probes:
        if probe.output is not None:
            seen = {indices.of[v] for v, _ in probe.sees} - {PUBLIC}
            if len(seen) > 1 or MIXED in seen:
                raise Stuck("this output does not keep to one share index", [probe])
    partition = cut(circuit, indices, probes, accumulations(circuit, indices))
    pieces = Pieces(circuit, indices, partition)
    types = _Types(circuit, partition)
    for number, region in enumerate(partition.regions):
        borders = pieces.borders(region)
        inputs = _classes(types.sources[v] for v in borders.imports)
        charged = types.charged(reduce(or_, inputs, 0), region.probes)
        if inputs:
            numbers = {
                v: next(k for k, sources in enumerate(inputs) if sources & types.sources[v])
                for v in borders.imports
            }
            shape = pieces.shape(region, borders, numbers, range(circuit.shares))
            if not has(shape, "sni", order):
                if not has(shape, "ni", order):
                    raise Stuck(_not_ni(inputs, region), region.probes)
                types.charges[number] |= charged
    for probe in partition.between:
        sources = reduce(or_, (types.sources[v] for v, _ in probe.sees), 0)
        charged = types.charged(sources, [probe])
        if strong and probe.output is not None and charged >> len(partition.regions):
            raise Stuck("no SNI gadget separates this output from the inputs", [probe])


def _not_ni(inputs: list[int], region: Region) -> str:
    if len(inputs) == 1 and region.exports:
        return "this gadget is not NI on operands that come from one sharing"
    return "this code is not NI by itself"


class _Types:
    """Sets of origins, which are the regions and then the inputs, as the bits of integers."""

    def __init__(self, circuit: Circuit, partition: Partition) -> None:
        regions = len(partition.regions)
        inputs: dict[str | int, int] = {}
        # The origins whose results of one index a value is computed from.
        self.sources = sources = [0] * len(circuit.gates)
        for number, port in enumerate(circuit.inputs):
            origin = regions + inputs.setdefault(port.group or number, len(inputs))
            for value in port.values:
                sources[value] = 1 << origin
        # The origins that are asked for a share when one result of this origin is.
        self.charges = [1 << origin for origin in range(regions + len(inputs))]
        own = self.charges[:]
        for value, (gate, owner) in enumerate(zip(circuit.gates, partition.owner, strict=True)):
            if owner != GLUE:
                sources[value] = own[owner]
            elif gate.operands:
                sources[value] = sources[gate.operands[0]] | sources[gate.operands[-1]]
        self._known: dict[int, int] = {}

    def charged(self, sources: int, probes: Sequence[Observation]) -> int:
        """The origins that pay for one share of each of `sources`. None may pay twice."""
        if sources not in self._known:
            total = 0
            for origin in ones(sources):
                if total & self.charges[origin]:
                    raise Stuck(
                        "one sharing comes here by two ways, with no SNI gadget on either", probes
                    )
                total |= self.charges[origin]
            self._known[sources] = total
        return self._known[sources]


def _classes(sets: Iterable[int]) -> list[int]:
    """The unions of overlapping sets."""
    classes: list[int] = []
    for members in dict.fromkeys(sets):
        merged = reduce(or_, (other for other in classes if other & members), members)
        classes = [other for other in classes if not other & members] + [merged]
    return classes

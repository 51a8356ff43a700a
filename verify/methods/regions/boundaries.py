"""Gadgets that were found in the data flow, as hints for `composition`."""

from maskproof.extraction.circuit import Boundary, Circuit
from maskproof.extraction.leakage import observe
from maskproof.reference.ops import Op
from maskproof.verify.methods.regions.indices import MIXED, Indices
from maskproof.verify.methods.regions.partition import accumulations, cut
from maskproof.verify.methods.regions.piece import Pieces

_PRODUCTS = (Op.AND, Op.MUL)


def boundaries(circuit: Circuit, indices: Indices) -> list[Boundary]:
    """One for each whole gadget. It includes the products of its operands' shares of one index."""
    partition = cut(circuit, indices, list(observe(circuit)), accumulations(circuit, indices))
    pieces = Pieces(circuit, indices, partition)
    found = []
    for region in partition.regions:
        rows: list[list[int]] = [[] for _ in range(circuit.shares)]
        for value in region.exports:
            if indices.of[value] != MIXED:
                rows[indices.of[value]].append(value)
        if all(rows):
            products = [
                v for v in pieces.borders(region).copied if circuit.gates[v].op in _PRODUCTS
            ]
            gates = sorted(region.gates + products)
            outputs = tuple(zip(*rows, strict=False))
            found.append(Boundary("the gadget", region.place(circuit), gates, outputs))
    return found

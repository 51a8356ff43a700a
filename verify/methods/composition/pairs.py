"""Gadgets that treat each pair of shares apart, as ISW does. One probe decides them at any order.

Each random belongs to a pair of share indices. A *pair value* depends on the shares and randoms of
one pair at most. Any other value is in the *row* of the one output share that it feeds, and the
pair values that a row reads are its *terms*. docs/composition.md has the arguments.
"""

from collections import Counter
from functools import reduce
from itertools import combinations, product
from operator import or_, xor
from typing import NamedTuple

from maskproof.reference.ops import Op
from maskproof.verify.methods.composition.shape import Shape

_MAX_EXPANSION = 64  # terms of one product

_Sum = frozenset[tuple[int, ...]]


class Pairs(NamedTuple):
    """What is known of such a gadget from its gates alone."""

    terms: Shape  # the gadget, with the terms of row i as its output shares of index i
    masked: bool  # each pair has a random that is just added to both of its outputs


def pairs_of(shape: Shape) -> Pairs | None:
    """None if the gadget is of another form."""
    if len(shape.outputs) != 1 or any(len(seen) > 1 for seen in shape.probes):
        return None
    n, gates, outputs = shape.shares, shape.gates, shape.outputs[0]
    feeds = [0] * len(gates)  # sets of indices are bit masks
    for index, value in enumerate(outputs):
        feeds[value] |= 1 << index
    _spread_back(shape, feeds)
    # A random that feeds one output belongs to the pair whose shares it meets on the way.
    homes = [indices if indices.bit_count() <= 2 else 0 for indices in _reads(shape, feeds)]
    _spread_back(shape, homes)
    homes = [fed if fed.bit_count() > 1 else home for fed, home in zip(feeds, homes, strict=True)]
    reads = _reads(shape, homes)
    terms: list[dict[int, None]] = [{} for _ in range(n)]
    for value, (op, _, operands, _) in enumerate(gates):
        if op is Op.RANDOM and reads[value].bit_count() != 2:
            return None
        if reads[value].bit_count() > 2:
            if feeds[value].bit_count() != 1:
                return None
            row = terms[feeds[value].bit_length() - 1]
            row.update((v, None) for v in operands if reads[v].bit_count() <= 2)
    for index, value in enumerate(outputs):
        if reads[value].bit_count() <= 2:
            terms[index][value] = None
        if any((reads[term] | 1 << index).bit_count() > 2 for term in terms[index]):
            return None

    zero = len(gates)
    columns = tuple(
        tuple([*row][k] if k < len(row) else zero for row in terms)
        for k in range(max(map(len, terms)))
    )
    with_terms = shape._replace(gates=(*gates, (Op.CONST, gates[0][1], (), 0)), outputs=columns)
    added = _added_randoms(shape)
    masked = all(added[i] & added[j] for i, j in combinations(range(n), 2))
    return Pairs(with_terms, masked)


def _spread_back(shape: Shape, masks: list[int]) -> None:
    for value in reversed(range(len(masks))):
        for operand in shape.gates[value][2]:
            masks[operand] |= masks[value]


def _reads(shape: Shape, homes: list[int]) -> list[int]:
    """The indices of the shares, and of the randoms' homes, that each value is computed from."""
    reads: list[int] = []
    for value, (op, _, operands, _) in enumerate(shape.gates):
        indices = homes[value] if op is Op.RANDOM else (op is Op.SHARE) << value % shape.shares
        for operand in operands:
            indices |= reads[operand]
        reads.append(indices)
    return reads


def _sums(shape: Shape) -> list[_Sum]:
    """Each value with its products multiplied out. What is no sum or product stands for itself."""
    gates = shape.gates
    ring = next(((op, tail) for op, _, _, tail in gates if op in (Op.AND, Op.MUL)), (Op.AND, 0))
    sums: list[_Sum] = []
    for value, (op, width, operands, parameter) in enumerate(gates):
        parts = [sums[operand] for operand in operands]
        one = 1 if ring[0] is Op.MUL else (1 << width) - 1
        total: _Sum = frozenset({(value,)})
        if op is Op.REGISTER:
            total = parts[0]
        elif op is Op.XOR:
            total = parts[0] ^ parts[1]
        elif op is Op.NOT and ring[0] is Op.AND:
            total = parts[0] ^ {()}
        elif op is Op.CONST and parameter in (0, one):
            total = frozenset({()} if parameter else ())
        elif (op, parameter) == ring and len(parts[0]) * len(parts[1]) <= _MAX_EXPANSION:
            counts = Counter(tuple(sorted(x + y)) for x, y in product(*parts))
            total = frozenset(term for term, count in counts.items() if count % 2)
        sums.append(total)
    return sums


def _added_randoms(shape: Shape) -> list[int]:
    """For each output share, the mask of the randoms that are XORed in and not otherwise used."""
    sums = _sums(shape)
    behind: list[int] = []
    for value, (op, _, operands, _) in enumerate(shape.gates):
        behind.append(reduce(or_, (behind[v] for v in operands), (op is Op.RANDOM) << value))
    masks = []
    for output in shape.outputs[0]:
        added = used = 0
        for term in sums[output]:
            if len(term) == 1 and shape.gates[term[0]][0] is Op.RANDOM:
                added |= behind[term[0]]
            else:
                used = reduce(or_, (behind[factor] for factor in term), used)
        masks.append(added & ~used)
    return masks


def is_correct(shape: Shape) -> bool:
    """Whether the gadget only adds up shares, randoms and products of two shares, and its one
    output is a sharing of its one input, or of the product of its two."""
    n, gates = shape.shares, shape.gates
    if len(shape.outputs) != 1 or shape.inputs not in (1, 2):
        return False
    for op, _, operands, _ in gates:
        is_product = op in (Op.AND, Op.MUL) and all(gates[v][0] is Op.SHARE for v in operands)
        if not is_product and op not in (Op.SHARE, Op.RANDOM, Op.REGISTER, Op.XOR):
            return False
    sums = _sums(shape)
    total = reduce(xor, (sums[value] for value in shape.outputs[0]))
    return total == set(product(*(range(k * n, k * n + n) for k in range(shape.inputs))))

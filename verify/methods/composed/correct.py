"""Whether the shares that a gadget exports add up to a function of its operands' secrets."""

from collections import Counter, defaultdict
from functools import reduce
from itertools import product
from operator import xor

from maskproof.reference.ops import Op
from maskproof.verify.methods.composed.shape import Shape

_MAX_EXPANSION = 64  # terms of one product

_Sum = frozenset[tuple[int, ...]]
"""Products of values, each with its factors ascending."""


def is_correct(shape: Shape) -> bool:
    """True only if the k-th exports of all indices add up to sums and products of secrets.

    Each operand of the shape must be one sharing: it has one import of each index at most.
    """
    rows = [[v for v, share in shape.exports if share == index] for index in range(shape.shares)]
    if len({len(row) for row in rows}) != 1:
        return False
    sums, operand = _sums(shape), {each.value: each.operand for each in shape.imports}
    for sharing in zip(*rows, strict=True):
        # A product of secrets is the sum of all products that take one share from each.
        count: dict[frozenset[int], int] = defaultdict(int)
        for factors in reduce(xor, (sums[value] for value in sharing)):
            secrets = frozenset(operand[v] for v in factors if v in operand)
            if len(secrets) != len(factors):
                return False
            count[secrets] += 1
        if any(terms != shape.shares ** len(secrets) for secrets, terms in count.items()):
            return False
    return True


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

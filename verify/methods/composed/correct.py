"""Whether the shares that a gadget exports add up to a function of its operands' secrets."""

from collections import Counter
from functools import reduce
from operator import xor

from maskproof.verify.methods.composed.shape import Shape
from maskproof.verify.witness.expansion import Monomial, multiplied_out


def is_correct(shape: Shape) -> bool:
    """True only if the k-th exports of all indices add up to a polynomial in the secrets' bits.

    Each operand of the shape must be one sharing: it has one import of each index at most.
    """
    rows = [[v for v, share in shape.exports if share == index] for index in range(shape.shares)]
    if len({tuple(shape.gates[value].width for value in row) for row in rows}) != 1:
        return False
    exports = [value for value, _ in shape.exports]
    words = dict(zip(exports, multiplied_out(shape.gates, exports), strict=True))
    operand = {each.value: each.operand for each in shape.imports}
    for sharing in zip(*rows, strict=True):
        for shares in zip(*(words[value] for value in sharing), strict=True):
            # A product of secret bits is the sum of all products that take one share from each.
            count: Counter[Monomial] = Counter()
            for factors in reduce(xor, shares):
                secrets = frozenset([(operand[v], bit) for v, bit in factors if v in operand])
                if len(secrets) != len(factors):
                    return False
                count[secrets] += 1
            if any(terms != shape.shares ** len(secrets) for secrets, terms in count.items()):
                return False
    return True

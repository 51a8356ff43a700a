"""Whether the shares that a gadget exports add up to a function of its operands' secrets."""

from collections import Counter
from functools import reduce
from itertools import product
from math import prod
from operator import xor

from maskproof.extraction.circuit.bitflow import supports
from maskproof.reference.ops import Op
from maskproof.verify.methods.composed.polynomials import PRODUCTS, SUMS, Term, expand
from maskproof.verify.methods.composed.shape import Shape

_MAX_EXPANSION = 1 << 14  # products in one gate: 64 bits of an AND of two sums of 16

_Monomial = frozenset[tuple[int, int]]  # its factors, each a value and one of its bits
_Word = list[set[_Monomial]]  # a polynomial for each bit


def is_correct(shape: Shape) -> bool:
    """True only if the k-th exports of all indices add up to a polynomial in the secrets' bits.

    Each operand of the shape must be one sharing: it has one import of each index at most.
    """
    rows = [[v for v, share in shape.exports if share == index] for index in range(shape.shares)]
    if len({tuple(shape.gates[value].width for value in row) for row in rows}) != 1:
        return False
    words, operand = _words(shape), {each.value: each.operand for each in shape.imports}
    for sharing in zip(*rows, strict=True):
        for shares in zip(*(words[value] for value in sharing), strict=True):
            # A product of secret bits is the sum of all products that take one share from each.
            count: Counter[_Monomial] = Counter()
            for factors in reduce(xor, shares):
                secrets = frozenset([(operand[v], bit) for v, bit in factors if v in operand])
                if len(secrets) != len(factors):
                    return False
                count[secrets] += 1
            if any(terms != shape.shares ** len(secrets) for secrets, terms in count.items()):
                return False
    return True


def _words(shape: Shape) -> dict[int, _Word]:
    """The exports, multiplied out. A source stands for itself, and so does what is too large."""
    expansions, words = _expansions(shape), dict[int, _Word]()
    for value, (read, terms) in sorted(expansions.items()):
        width = shape.gates[value].width
        word = None if terms is None else _multiplied_out(terms, [words[v] for v in read], width)
        words[value] = word or [{frozenset({(value, bit)})} for bit in range(width)]
    return words


def _multiplied_out(terms: list[Term], read: list[_Word], width: int) -> _Word | None:
    word: _Word = [set() for _ in range(width)]
    size = 0
    for factors, targets in terms:
        polynomials = [read[source][bit] for source, bit in factors]
        if len(polynomials) == 1:
            total = polynomials[0]
        elif (size := size + prod(map(len, polynomials))) <= _MAX_EXPANSION:
            total = set()
            for monomials in product(*polynomials):
                total ^= {frozenset().union(*monomials)}
        else:
            return None
        for bit in targets:
            word[bit] ^= total
    return word


def _expansions(shape: Shape) -> dict[int, tuple[list[int], list[Term] | None]]:
    """Each export in terms of earlier values, and those in turn. Any choice of them is sound.

    A product may be made of steps of a high degree, such as look-ups of logarithms. So it is
    tabulated in one piece, from the nearest values that are sums of the sources.
    """
    gates, bits = shape.gates, supports(shape.gates)
    is_step: list[bool] = []  # of those that are neither sources nor sums of them
    adds: list[bool] = []  # whether the gate itself is affine
    for op, _, operands, _ in gates:
        by_constant = op in PRODUCTS and any(gates[v].op is Op.CONST for v in operands)
        adds.append(op in SUMS or by_constant or not operands)
        is_step.append(not adds[-1] or any(is_step[v] for v in operands))
    found: dict[int, tuple[list[int], list[Term] | None]] = {}
    pending = [value for value, _ in shape.exports]
    for value in pending:
        if value in found:
            continue
        found[value] = [], None
        cone = [value]
        for step in () if adds[value] else cone:
            cone += {v for v in gates[step].operands if is_step[v] and v not in cone}
        if gates[value].operands or gates[value].op is Op.CONST:
            found[value] = expand(gates, sorted(cone), bits)
            if found[value][1] is None:
                found[value] = expand(gates, [value], bits)
            pending += found[value][0]
    return found

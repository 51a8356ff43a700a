"""Gates as polynomials over GF(2) in the bits that they read, even if they are look-ups."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from math import prod

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.extraction.circuit.bitflow import ones, supports
from maskproof.extraction.errors import Position
from maskproof.reference.ops import LINEAR_MAPS, Op

_SUMS = LINEAR_MAPS | {Op.CONST, Op.NOT, Op.XOR}  # of degree 1 at most
_PRODUCTS = frozenset({Op.AND, Op.OR, Op.MUL})  # of degree 2
_MAX_TABLE_BITS = 16  # anything else is tabulated: this is enough for a product of two bytes
_MAX_EXPANSION = 1 << 14  # products in one gate: 64 bits of an AND of two sums of 16

Monomial = frozenset[tuple[int, int]]  # its factors, each a value and one of its bits
Word = list[set[Monomial]]  # a polynomial for each bit
Term = tuple[list[tuple[int, int]], list[int]]
"""Factors, each as which value that is read and which bit; and the result bits that add them."""


def multiplied_out(gates: Sequence[Gate], roots: Sequence[int]) -> list[Word]:
    """The roots in terms of the sources. A value that is too large for that stands for itself."""
    words: dict[int, Word] = {}
    for value, (read, terms) in sorted(_expansions(gates, roots).items()):
        width = gates[value].width
        word = None if terms is None else _substituted(terms, [words[v] for v in read], width)
        words[value] = word or [{frozenset({(value, bit)})} for bit in range(width)]
    return [words[root] for root in roots]


def _substituted(terms: list[Term], read: list[Word], width: int) -> Word | None:
    word: Word = [set() for _ in range(width)]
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


def _expansions(
    gates: Sequence[Gate], roots: Sequence[int]
) -> dict[int, tuple[list[int], list[Term] | None]]:
    """Each root in terms of earlier values, and those in turn. Any choice of them is sound.

    A product may be made of steps of a high degree, such as look-ups of logarithms. So it is
    tabulated in one piece, from the nearest values that are sums of the sources.
    """
    bits = supports(gates)
    is_step: list[bool] = []  # of those that are neither sources nor sums of them
    adds: list[bool] = []  # whether the gate itself is affine
    for op, _, operands, _ in gates:
        by_constant = op in _PRODUCTS and any(gates[v].op is Op.CONST for v in operands)
        adds.append(op in _SUMS or by_constant or not operands)
        is_step.append(not adds[-1] or any(is_step[v] for v in operands))
    found: dict[int, tuple[list[int], list[Term] | None]] = {}
    pending = list(roots)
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


def expand(
    gates: Sequence[Gate], cone: Sequence[int], supports: Sequence[int]
) -> tuple[list[int], list[Term] | None]:
    """The values that some ascending gates read, and the last gate's terms, if it is small enough.

    The terms are exact as long as each value is zero outside its support.
    """
    operands = dict.fromkeys(v for value in cone for v in gates[value].operands)
    read = [v for v in operands if v not in cone and gates[v].op is not Op.CONST]
    computed = [*(v for v in operands if v not in cone and v not in read), *cone]
    local = {value: place for place, value in enumerate(read + computed)}
    copy = [Gate(Op.SHARE, gates[value].width) for value in read]
    for op, width, own, parameter in map(gates.__getitem__, computed):
        copy.append(Gate(op, width, tuple([local[v] for v in own]), parameter))
    if len(cone) == 1 and gates[cone[0]].op in _SUMS:
        degree = 1
    elif len(cone) == 1 and gates[cone[0]].op in _PRODUCTS:
        degree = len(read)
    else:
        degree = sum(supports[value].bit_count() for value in read)
    if degree > _MAX_TABLE_BITS:
        return read, None
    return read, _terms(tuple(copy), tuple(supports[value] for value in read), degree)


@lru_cache(maxsize=1024)
def _terms(gates: tuple[Gate, ...], supports: tuple[int, ...], degree: int) -> list[Term]:
    """Möbius's transform: a product's coefficient adds up the results on each subset of it."""
    circuit = Circuit("cone", Position(""), list(gates))
    bits = [(source, bit) for source, support in enumerate(supports) for bit in ones(support)]
    table: dict[int, int] = {}  # by the mask of the places in `bits` that are set
    for size in range(degree + 1):
        for places in combinations(range(len(bits)), size):
            sources = dict.fromkeys(range(len(supports)), 0)
            for source, bit in (bits[place] for place in places):
                sources[source] |= 1 << bit
            table[sum(1 << place for place in places)] = circuit.evaluate(sources)[-1]
    for single in (1 << place for place in range(len(bits))):
        for subset in table:
            if subset & single:
                table[subset] ^= table[subset ^ single]
    return [([bits[k] for k in ones(subset)], [*ones(to)]) for subset, to in table.items() if to]

"""Masks that are cut from shared random words, against the flat engine and on broken gadgets."""

import random
from collections import Counter
from itertools import combinations

import pytest

from maskproof.extraction.circuit import Gate
from maskproof.reference.ops import Op
from maskproof.verify.methods import flat
from maskproof.verify.methods.composed.facts import Library
from maskproof.verify.methods.composed.shape import Export, Import, Shape
from tests.verify.methods.test_regions import limits

LANES = 2


class Vector:
    """Code on two lanes of 2 bits, whose data has 1. A random word holds a mask for each lane."""

    def __init__(self, shares):
        self.shares, self.gates, self.imports, self.probes = shares, [], [], []

    def gate(self, op, *operands, parameter=0, width=2):
        self.gates.append(Gate(op, width, operands, parameter))
        return len(self.gates) - 1

    def keep(self, value, bits):
        return self.gate(Op.AND, value, self.gate(Op.CONST, parameter=bits))

    def register(self, values):
        self.probes.append(tuple(sorted(set(values))))
        return values

    def each(self, op, a, b):
        return self.register([self.gate(op, x, y) for x, y in zip(a, b, strict=True)])

    def input(self, number, bits=1):
        sharing = [[self.gate(Op.SHARE) for _ in range(LANES)] for _ in range(self.shares)]
        self.imports += [
            Import(v, index, number) for index, share in enumerate(sharing) for v in share
        ]
        return [[self.keep(v, bits) for v in share] for share in sharing]

    def cut(self, word, shifts=(0, 1), bits=1):
        self.register([word])
        moved = self.register([self.gate(Op.SHR, word, parameter=by) for by in shifts])
        return self.register([self.keep(value, bits) for value in moved])

    def draw(self):
        return self.cut(self.gate(Op.RANDOM))

    def shape(self, output):
        exports = tuple(Export(v, index) for index, share in enumerate(output) for v in share)
        probes = tuple(dict.fromkeys(self.probes))
        return Shape(tuple(self.gates), tuple(self.imports), exports, probes, self.shares)


def refresh(code, draw, bits=1):
    x = code.input(0, bits)
    for i, j in combinations(range(code.shares), 2):
        mask = draw(code)
        x[i], x[j] = code.each(Op.XOR, x[i], mask), code.each(Op.XOR, x[j], mask)
    return code.shape(x)


def product(code, draw, bits=1):
    a, b = code.input(0, bits), code.input(1, bits)
    c = [code.each(Op.AND, x, y) for x, y in zip(a, b, strict=True)]
    for i, j in combinations(range(code.shares), 2):
        total = draw(code)
        c[i] = code.each(Op.XOR, c[i], total)
        for x, y in (a[i], b[j]), (a[j], b[i]):
            total = code.each(Op.XOR, total, code.each(Op.AND, x, y))
        c[j] = code.each(Op.XOR, c[j], total)
    return code.shape(c)


def one_mask_in_both_lanes(code):
    return code.cut(code.gate(Op.RANDOM), shifts=(0, 0))


def no_mask_in_one_lane(code):
    word = code.gate(Op.RANDOM)
    return code.register([code.keep(word, 1), code.keep(code.keep(word, 2), 1)])


def mask_added_to_itself(code):
    word = code.gate(Op.RANDOM)
    return code.each(Op.XOR, code.cut(word), code.cut(word))


def table_that_needs_the_other_bit(code):
    return code.register([code.gate(Op.LOOKUP, v, parameter=(1, 1, 0, 0)) for v in code.draw()])


def one_load_for_all_pairs(code):
    word = code.gate(Op.RANDOM)
    code.register([v for v, gate in enumerate(code.gates) if gate.op == Op.RANDOM])
    return code.cut(word)


def is_sni(shape):
    return not flat.decide(shape.circuit(), "sni", shape.shares - 1, "value", "word", limits())


def is_accepted(shape):
    return Library(limits(), 10**6).of(shape).by_pairs("sni", shape.shares - 1) is not None


@pytest.mark.parametrize("gadget", [refresh, product])
def test_packed_masks_are_decided_at_eight_shares(gadget):
    shape = gadget(Vector(8), Vector.draw)
    assert is_accepted(shape)


def test_two_fields_of_a_word_in_one_lane():
    def draw(code):
        masks, words = (code.register([code.gate(Op.RANDOM) for _ in range(LANES)]) for _ in "ab")
        for bits in 1, 2:
            blinds = code.register([code.keep(word, bits) for word in words])
            masks = code.each(Op.XOR, masks, code.each(Op.AND, blinds, blinds))
        return masks

    shape = refresh(Vector(8), draw)
    assert is_accepted(shape)


@pytest.mark.parametrize(
    ("gadget", "draw", "bits"),
    [
        (refresh, one_mask_in_both_lanes, 1),
        (product, one_mask_in_both_lanes, 1),
        (refresh, no_mask_in_one_lane, 1),
        (product, no_mask_in_one_lane, 1),
        (refresh, mask_added_to_itself, 1),
        (refresh, table_that_needs_the_other_bit, 1),
        (product, one_load_for_all_pairs, 1),
        (refresh, Vector.draw, 3),  # the data is wider than its mask
        (product, Vector.draw, 3),
    ],
)
def test_broken_gadgets_are_refused(gadget, draw, bits):
    shape = gadget(Vector(3), draw, bits)
    assert not is_sni(shape)
    assert not is_accepted(shape)


def mutated(rng, shape):
    """One gate gets another operand, operation or constant, or a probe sees one more value."""
    gates, probes = list(shape.gates), list(shape.probes)
    at = rng.choice([v for v, gate in enumerate(gates) if gate.op not in (Op.SHARE, Op.RANDOM)])
    op, _, operands, _ = gate = gates[at]
    if rng.random() < 0.25:
        which = rng.randrange(len(probes))
        probes[which] = tuple(sorted({*probes[which], at}))
    elif op == Op.CONST:
        gates[at] = gate._replace(parameter=rng.randrange(4))
    elif rng.random() < 0.5:
        near = rng.randrange(max(0, at - 12), at)
        gates[at] = gate._replace(operands=(near, *operands[1:]))
    elif op == Op.SHR:
        moved = rng.choice([Op.SHR, Op.SHL, Op.ROL])
        gates[at] = gate._replace(op=moved, parameter=rng.randrange(2))
    else:
        gates[at] = gate._replace(op=rng.choice([Op.XOR, Op.AND, Op.OR, Op.ADD]))
    return shape._replace(gates=tuple(gates), probes=tuple(probes))


@pytest.mark.parametrize("count", [100, pytest.param(5000, marks=pytest.mark.full)])
def test_what_is_accepted_is_sni_when_flat(count):
    tally = Counter()
    for seed in range(count):
        rng = random.Random(seed)
        shape = rng.choice([refresh, product])(Vector(3), Vector.draw)
        for _ in range(rng.choice([1, 1, 2, 3])):
            shape = mutated(rng, shape)
        accepted = is_accepted(shape)
        assert not accepted or is_sni(shape), seed
        tally[accepted] += 1
    assert min(tally[True], tally[False]) > count / 10, tally

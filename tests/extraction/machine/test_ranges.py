"""Bounds on values are right, and tight on remainders."""

import random

import numpy as np
import pytest

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.circuit.batch import evaluate, every_input
from maskproof.extraction.errors import Position
from maskproof.extraction.machine.isa.lanes import division
from maskproof.extraction.machine.ranges import Ranges
from maskproof.extraction.machine.values import Values


def with_randoms(*widths):
    circuit = Circuit("f", Position("f"))
    randoms = [circuit.add_random(f"r{n}", w, circuit.position) for n, w in enumerate(widths)]
    values = Values(circuit)
    values.adopt_sources()
    return values, randoms


@pytest.mark.parametrize("divisor", [1, 2, 3, 7, 10, 255, 3329, 2**31 + 1, 2**32 - 1])
def test_a_remainder_is_right_and_below_a_small_divisor(divisor):
    values, (word,) = with_randoms(32)
    results = division(False, values, word, values.const(divisor, 32))
    if divisor <= 256:
        assert Ranges(values, {}).of(results[1]) == (0, divisor - 1)
    last = 2**32 // divisor * divisor
    for number in {0, 1, divisor - 1, divisor, last - 1, last % 2**32, 2**32 - 1}:
        found = values.circuit.evaluate({word: number})
        assert tuple(found[value] for value in results) == divmod(number, divisor)


def test_no_input_leaves_the_bounds():
    tighter = 0
    for seed in range(150):
        rng = random.Random(seed)
        values, randoms = with_randoms(8, 3)
        pool = [values.resize(value, 12) for value in randoms]
        for _ in range(12):
            a, b, number = rng.choice(pool[-4:]), rng.choice(pool), rng.randrange(1, 12)
            constant = values.const(rng.choice([number, -number]), 12)
            choices = [
                values.add(a, b),
                values.sub(a, b),
                values.add(a, constant),
                values.shr(a, number % 5),
                values.shl(a, number % 3),
                values.xor(a, b),
                values.and_(a, constant),
                values.sub(a, values.and_(a, constant)),
                values.sign_extend(values.resize(a, number), 12),
                values.resize(values.resize(a, number), 12),
                division(False, values, a, values.const(number, 12))[rng.randrange(2)],
            ]
            pool.append(rng.choice(choices))
        gates, bounds = values.circuit.gates, {}
        inputs = every_input(dict(zip(randoms, (255, 7), strict=True)))
        numbers = evaluate(gates, range(len(gates)), inputs, range(len(gates)))
        ranges = Ranges(values, bounds)
        for value in pool:
            low, high = ranges.of(value)
            assert low <= np.min(numbers[value]) and np.max(numbers[value]) <= high, seed
        assert all(np.max(numbers[value]) <= high for value, high in bounds.items()), seed
        tighter += len(bounds)
    assert tighter > 100

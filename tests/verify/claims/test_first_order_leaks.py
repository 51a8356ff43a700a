"""The leaks that docs/findings.md quotes, by enumeration and without the engine."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

from maskproof.extraction.readers.python import trace
from maskproof.reference import catalog


def histograms(name, secrets, word=4):
    """For each wire of a two-share gadget, how often it takes each value, over all masks."""
    circuit = trace(catalog.find(name), 2, word)
    free = [port.values[1] for port in circuit.inputs] + circuit.randoms
    counts = [Counter() for _ in circuit.gates]
    for choice in itertools.product(range(2**word), repeat=len(free)):
        sources = dict(zip(free, choice, strict=True))
        for port, secret in zip(circuit.inputs, secrets, strict=True):
            first, mask = port.values[0], sources[port.values[1]]
            sources[first] = (secret - mask) % 2**word if port.arithmetic else secret ^ mask
        for counter, value in zip(counts, circuit.evaluate(sources), strict=True):
            counter[value] += 1
    return counts


def chance(counter, event):
    return Fraction(sum(count for value, count in counter.items() if event(value)), counter.total())


@pytest.mark.parametrize(
    ("name", "secrets", "event", "chances"),
    [
        ("biryukov_add_printed", ((0, 0), (1, 0)), lambda v: v & 1, ("1/2", "0")),
        ("biryukov_add_printed_by_komano", ((0, 0), (1, 0)), lambda v: v & 2, ("1/2", "1")),
        ("biryukov_a2b_printed", ((0,), (1,)), lambda v: v & 2, ("1/2", "1")),
        ("biryukov_sub_printed", ((0, 0), (1, 0)), lambda v: v == 0, ("48/256", "60/256")),
        ("komano_a2b_printed", ((0,), (1,)), lambda v: v == 0, ("1600/4096", "1920/4096")),
        ("komano_add_leaky", ((0, 0), (2, 0)), lambda v: v == 0, ("2048/4096", "1792/4096")),
    ],
)
def test_some_wire_shows_the_quoted_chances(name, secrets, event, chances):
    wires = zip(*(histograms(name, values) for values in secrets), strict=True)
    found = {tuple(chance(counter, event) for counter in wire) for wire in wires}
    assert tuple(map(Fraction, chances)) in found


@pytest.mark.parametrize(
    ("name", "secrets"),
    [
        ("biryukov_add", ((0, 0), (1, 0))),
        ("biryukov_a2b", ((0,), (1,))),
        ("biryukov_sub", ((0, 0), (1, 0))),
        ("biryukov_sub_carry_in", ((0, 0), (1, 0))),
        ("komano_a2b", ((0,), (1,))),
        ("komano_add", ((0, 0), (2, 0))),
    ],
)
def test_no_wire_of_a_repair_tells_those_secrets_apart(name, secrets):
    assert histograms(name, secrets[0]) == histograms(name, secrets[1])

"""The shortcut gives the probabilities of the plain evaluation, whatever sharings it is offered."""

import random
from collections import Counter
from itertools import combinations

import pytest

from maskproof.extraction.circuit import SOURCES
from maskproof.extraction.load import load
from maskproof.reference.ops import Op
from maskproof.verify.methods.composed.indices import assign
from maskproof.verify.methods.composed.network import cut
from maskproof.verify.methods.composed.sharings import Sharings
from maskproof.verify.methods.composed.ties import accumulations
from maskproof.verify.witness.probability import probability
from maskproof.verify.witness.shortcut import Sharing, Shortcut
from tests.verify.methods.test_regions import random_network
from tests.verify.methods.test_tight_packed import random_circuit


def guesses(circuit):
    indices = assign(circuit, {})
    network = cut(circuit, indices, [], accumulations(circuit, indices))
    return [Sharing(tuple(sorted(shares))) for shares in Sharings(network).complete.values()]


def compare(rng, circuit, offered, tally, label):
    gates = circuit.gates
    shortcut = Shortcut(circuit, offered, lambda _: None)
    for _ in range(6):
        values = rng.choices(range(len(gates) // 2, len(gates)), k=rng.randint(1, 3))
        if offered and rng.random() < 0.4:
            values = rng.choice(offered).values
        bit = rng.randrange(4)
        parity = tuple((value, bit % gates[value].width) for value in values)
        given = {v: rng.getrandbits(g.width) for v, g in enumerate(gates) if g.op in SOURCES}
        secrets = rng.random() < 0.7
        chance = probability(circuit, parity, given, secrets=secrets)
        assert shortcut.probability(parity, given, secrets) == chance, label
        tally["even" if 2 * chance == 1 else "biased"] += 1


@pytest.mark.parametrize("count", [80, pytest.param(3000, marks=pytest.mark.full)])
def test_it_agrees_with_the_plain_evaluation(count):
    tally = Counter()
    for seed in range(count):
        rng = random.Random(seed)
        circuit = random_network(rng) if seed % 2 else random_circuit(rng, 2)
        values = range(len(circuit.gates))
        wrong = [
            Sharing(tuple(sorted(rng.sample(values, 2))), rng.choice([Op.XOR, Op.ADD, Op.SUB]))
            for _ in range(5)
        ]
        compare(rng, circuit, guesses(circuit) + wrong, tally, seed)
    assert min(tally["even"], tally["biased"]) > count, tally


@pytest.mark.parametrize("name", ["goubin_b2a", "biryukov_add", "pini1"])
def test_it_may_be_offered_every_pair(name):
    circuit, tally = load(name, shares=2, word=4).circuit, Counter()
    pairs = list(combinations(range(len(circuit.gates)), 2))
    for op in Op.XOR, Op.ADD, Op.SUB:
        rng = random.Random(op)
        offered = [Sharing(pair, op) for pair in pairs[-200:]]
        compare(rng, circuit, offered, tally, op)
    assert tally.total() == 18


def test_the_last_round_of_a_cipher_shows_its_ciphertext():
    circuit = load("aes128", shares=3).circuit
    shortcut = Shortcut(circuit, guesses(circuit), lambda _: None)
    shares = circuit.outputs[0].values
    # AES-128 of zeros under a key of zeros begins with the byte 0x66.
    for bit in range(8):
        parity = tuple((share, bit) for share in shares)
        assert shortcut.probability(parity, {}, True) == 0x66 >> bit & 1
    assert 2 * shortcut.probability(parity[1:], {}, True) == 1

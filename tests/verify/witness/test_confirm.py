"""The evaluator that confirms witnesses: right on small circuits, and not to be fooled."""

import itertools
from fractions import Fraction

import pytest

from maskproof.extraction.readers.python import trace
from maskproof.reference import gadget, register
from maskproof.verify import _engine
from maskproof.verify.check import check, check_circuit
from maskproof.verify.witness import probability
from maskproof.verify.witness.confirm import Lead, NotConfirmed, confirm


@pytest.mark.parametrize("arithmetic", [(), ("x",)])
def test_probabilities_equal_plain_counting(arithmetic):
    @gadget(word=3, shares=2, arithmetic=arithmetic, public=("k",))
    def every_operation(x, k, rand):
        r = rand()
        a = ((x[0] + r) - (x[1] | k)).gf_mul(register(~r & x[1]), 0b1011)
        b = (a.rol(1) ^ (x[0] << 1) ^ (r >> 2) ^ 5).lookup([0, 1, 1, 7, 2, 0, 6, 6])
        return [b.linear([3, 6, 1]), a.resize(2).resize(3)]

    circuit = trace(every_operation)
    (x0, x1), [r], [k] = circuit.inputs[0].values, circuit.randoms, circuit.publics
    seen = set()
    for secret in (0, 3, 6):
        runs = [
            circuit.evaluate(
                {x0: (secret - m) % 8 if arithmetic else secret ^ m, x1: m, r: t, k: 2}
            )
            for m, t in itertools.product(range(8), repeat=2)
        ]
        for value, gate in enumerate(circuit.gates):
            for bit in range(gate.width):
                parity = [(value, bit), (x0, 1)]
                ones = sum((run[value] >> bit ^ run[x0] >> 1) & 1 for run in runs)
                found = probability.probability(circuit, parity, {x0: secret, k: 2}, secrets=True)
                assert found == Fraction(ones, 64)
                seen.add(found)
    assert len(seen) > 5


@pytest.fixture(scope="module")
def attack():
    [result] = check("simple_refresh", ["sni"], shares=3)
    leads = [Lead(d.source, d.inputs, d.parity) for d in result.witness.distinctions]
    return {
        "circuit": result.circuit,
        "property": "sni",
        "order": 2,
        "probes": result.witness.probes,
        "leads": leads,
    }


def first_lead(**changes):
    def tamper(attack):
        first, *rest = attack["leads"]
        fields = {name: change(first) for name, change in changes.items()}
        return {"leads": [first._replace(**fields), *rest]}

    return tamper


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda _: {"order": 1}, "more probes"),
        (lambda _: {"property": "ni"}, "no more shares"),
        (lambda _: {"property": "pini"}, "no more shares"),
        (lambda attack: {"leads": attack["leads"][:1] * 2}, "no more shares"),
        (first_lead(inputs=lambda _: ({}, {0: 1, 2: 1})), "do not differ in exactly"),
        (first_lead(parity=lambda _: ((0, 0),)), "not one on the probed bits"),
        (first_lead(parity=lambda lead: lead.parity[:1]), "equally likely"),
    ],
)
def test_a_false_witness_is_rejected(attack, tamper, cause):
    assert len(confirm(**attack).distinctions) == 2
    with pytest.raises(NotConfirmed, match=cause):
        confirm(**attack | tamper(attack))


def test_an_attack_that_is_not_confirmed_is_unknown(attack, monkeypatch):
    engine = _engine.check

    def mistaken(*arguments, work):
        verdict, probes, found = engine(*arguments, work=work)
        return verdict, probes, [(source, inputs, parity[:1]) for source, inputs, parity in found]

    monkeypatch.setattr(_engine, "check", mistaken)
    result = check_circuit(attack["circuit"], "sni")
    assert (result.verdict, result.witness) == ("unknown", None)
    assert "not confirmed" in result.reason


def test_an_attack_too_large_to_evaluate_is_unknown(monkeypatch):
    monkeypatch.setattr(probability, "NODE_LIMITS", (16,))
    [result] = check("faulty_uma_printed_brackets", ["probing"], shares=8)
    assert result.verdict == "unknown"
    assert "too costly" in result.reason

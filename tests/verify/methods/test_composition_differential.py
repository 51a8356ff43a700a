"""Composed verdicts never contradict the flat engine, and a fair share are decided each way."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.extraction.circuit import Boundary
from maskproof.extraction.leakage import PROBES
from maskproof.extraction.load import load
from maskproof.reference.ops import Op
from maskproof.verify.check import PROPERTIES, check_circuit
from maskproof.verify.limits import Limits
from maskproof.verify.methods.composition import demands, facts
from maskproof.verify.methods.composition.network import Network, Obstacle
from maskproof.verify.methods.composition.shape import shape_of
from maskproof.verify.methods.composition.tight import check_tight
from maskproof.verify.witness import probability as evaluator
from proofs.links.library import Library
from tests.support.compositions import (
    LINEAR,
    SOUND,
    STEPS,
    TIGHT,
    circuit_of,
    circuit_of_products,
    products,
    programs,
)

SCALES = [1, pytest.param(20, marks=pytest.mark.full)]
COQ = Path(__file__).parents[3] / "proofs" / "coq"
LIMITS = Limits(None, 4096, 1, None, 0.0)


def compare(circuit, property, tally, **question):
    composed = check_circuit(circuit, property, method="composition", jobs=1, **question)
    tally[property, composed.verdict] += 1
    if composed.verdict == "unknown":
        assert "do not compose" in composed.reason
    else:
        flat = check_circuit(circuit, property, method="flat", jobs=1, **question)
        assert flat.verdict in (composed.verdict, "unknown")
        tally["compared"] += flat.verdict == composed.verdict


@pytest.mark.parametrize("scale", SCALES)
def test_random_compositions(scale):
    tally, count = Counter(), 150 * scale

    @settings(max_examples=count)
    @given(
        programs([*STEPS, *TIGHT, *TIGHT, *SOUND, "xor", "xor"], 4),
        st.sampled_from([(2, 1), (2, 2), (3, 1), (3, 1), (3, 2)]),
        st.integers(1, 2),
        st.sampled_from(["word", "word", "bit"]),
    )
    def agree(program, size, outputs, probe):
        circuit = circuit_of(program, *size, outputs)
        for property in PROPERTIES:
            compare(circuit, property, tally, probe=probe)

    agree()
    for property in PROPERTIES:
        assert tally[property, "holds"] > count / 20, tally
        assert tally[property, "broken"] > count / 20, tally
    assert tally["compared"] > 0.8 * count * len(PROPERTIES), tally


@pytest.mark.parametrize("scale", SCALES)
def test_other_models(scale):
    tally = Counter()

    @settings(max_examples=40 * scale)
    @given(programs([*LINEAR, *TIGHT, *SOUND], 3), st.sampled_from(["transition", "glitch"]))
    def agree(program, model):
        circuit = circuit_of(program, 2, 2, variables=True)
        for property in PROPERTIES:
            compare(circuit, property, tally, model=model)

    agree()
    assert tally["ni", "holds"] > 2 and tally["ni", "broken"] > 2, tally


@pytest.mark.parametrize("scale", SCALES)
def test_wrong_boundaries_do_no_harm(scale):
    tally = Counter()

    @settings(max_examples=60 * scale)
    @given(programs([*STEPS], 3), st.integers(2, 3), st.integers(0, 2**32))
    def agree(program, shares, seed):
        circuit, draw = circuit_of(program, shares, 1), random.Random(seed)
        values = range(len(circuit.gates))

        def spoilt(boundary):
            gates = {*boundary.gates} ^ {*draw.sample(values, draw.randrange(2))}
            outputs = [draw.sample(sharing, shares) for sharing in boundary.outputs]
            outputs += [draw.choices(values, k=shares)] * draw.randrange(2)
            inputs = (tuple(draw.choices(values, k=shares)),)
            inner = tuple(map(spoilt, boundary.inner))
            return Boundary("", boundary.position, sorted(gates), tuple(outputs), inputs, inner)

        circuit.boundaries = [*map(spoilt, circuit.boundaries * draw.randint(1, 2))]
        for property in PROPERTIES:
            compare(circuit, property, tally)

    agree()
    assert tally["ni", "holds"] > 2 and tally["ni", "broken"] > 2, tally


@pytest.mark.parametrize("scale", SCALES)
def test_tight_test(scale):
    tally = Counter()

    @settings(max_examples=150 * scale)
    @given(products, st.sampled_from([(2, 1), (2, 2), (2, 3), (3, 1)]), st.sampled_from(PROBES))
    def agree(steps, size, probe):
        circuit = circuit_of_products(steps, *size)
        network = Network(circuit)
        network.build("value")
        try:
            check_tight(network, facts.Library(circuit.shares - 1, LIMITS), probe, LIMITS)
        except Obstacle as obstacle:
            tally[type(obstacle).__name__] += 1
        else:
            tally["secure"] += 1
            flat = check_circuit(circuit, "probing", probe=probe, method="flat", jobs=1)
            assert flat.verdict != "broken"

    agree()
    assert tally["secure"] > 30 and tally["Obstacle"] > 10, tally


@pytest.mark.parametrize("scale", SCALES)
def test_argument_by_pairs_on_mutated_gadgets(scale, monkeypatch):
    monkeypatch.setattr(facts, "_SEARCHED_ORDERS", 0)
    tally = Counter()
    sizes = {"isw": 1, "isw_refresh": 1, "pini1": 1, "sec_h": 2}

    @settings(max_examples=150 * scale)
    @given(st.sampled_from([*sizes]), st.integers(2, 4), st.integers(0, 2**32))
    def agree(name, shares, seed):
        circuit = load(name, shares=min(shares, 5 - sizes[name]), word=sizes[name]).circuit
        gates, draw = circuit.gates, random.Random(seed)
        for value in draw.sample(range(circuit.shares, len(gates)), draw.randrange(3)):
            if len(gates[value].operands) == 2:
                operands = (gates[value].operands[0], draw.randrange(value))
                gates[value] = gates[value]._replace(operands=operands)
        outputs = tuple(port.values for port in circuit.outputs)
        boundary = Boundary(name, circuit.position, range(len(gates)), outputs)
        network = Network(replace(circuit, boundaries=[boundary]), whole={(name, len(gates))})
        network.build("value")
        known = facts.Facts(shape_of(network, network.gadgets[0]), circuit.shares - 1, LIMITS)
        tally[known.has("pairwise")] += 1
        for property in ("ni", "sni", "pini"):
            flat = check_circuit(known.shape.circuit(), property, method="flat", jobs=1)
            assert known.has(property) == (flat.verdict == "holds")

    agree()
    assert tally[True] > 15 and tally[False] > 15, tally


@settings(max_examples=100)
@given(programs([*STEPS], 4), st.integers(2, 3), st.booleans(), st.integers(0, 2**32))
def test_changes_of_variables_keep_probabilities(program, shares, secrets, seed):
    circuit, draw = circuit_of(program, shares, 2), random.Random(seed)
    last = range(len(circuit.gates))[-12:]
    parity = [(value, draw.randrange(2)) for value in draw.sample(last, draw.randint(1, 3))]
    given = {v: draw.randrange(4) for v, gate in enumerate(circuit.gates) if gate.op is Op.SHARE}
    by_diagram = evaluator.probability(circuit, parity, given, secrets=secrets)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evaluator, "_by_diagram", _out_of_nodes)
        assert evaluator.probability(circuit, parity, given, secrets=secrets) == by_diagram


def _out_of_nodes(*_):
    raise evaluator.DDMemoryError


@pytest.mark.full
@pytest.mark.skipif(not (COQ / "MixedCompose.vo").exists(), reason="needs make coq")
def test_the_typing_is_the_one_that_coq_proves(tmp_path):
    """The Coq check reads no gate, so one circuit with one output stands for every gadget."""
    rules = {"isw": "BySNI", "isw_refresh": "BySNI", "bbp": "ByNI"}
    draw, equations, tally = random.Random(0), [], Counter()
    for _ in range(200):
        program, calls = [], []
        for known in range(2, draw.randint(4, 9)):
            name = draw.choice([*rules, "isw_refresh", "xor", "simple_refresh"])
            first, second = draw.sample(range(known), 2)
            program.append((name, known - 1 - first, known - 1 - second))
            arguments = first if "refresh" in name else f"{first}; {second}"
            calls.append(f"({rules.get(name, 'ByPINI')}, Call (isw 2) [:: {arguments}])")
        circuit = circuit_of(program, 4, 1)
        network = Network(circuit)
        network.build("value")
        for property in ("ni", "sni", "pini"):
            library, typed = facts.Library(3, LIMITS), "true"
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(demands, "_hides", lambda _: False)  # the one rule outside Coq
                try:
                    demands.check_demands(network, library, property)
                except Obstacle:
                    typed = "false"
            tally[typed] += 1
            check = f"mixed_{property} 2 [:: {'; '.join(calls)}] [:: {len(calls) + 1}]"
            equations.append(f"Goal {check} = {typed}. Proof. by vm_compute. Qed.")
    assert min(tally["true"], tally["false"]) > 100
    imports = [
        "From mathcomp Require Import ssreflect ssrnat seq.",
        "From Maskproof Require Import Gadgets Compose MixedCompose.",
    ]
    coq = Library(COQ, tmp_path)
    coq.compile("Typing", "\n".join([*imports, *equations]))
    coq.require_closed([coq.find(f"mixed_compose_{name}") for name in ("ni", "sni", "pini")])

"""Composed verdicts never contradict the flat engine, and a fair share are decided each way."""

import random
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.extraction.circuit import Boundary
from maskproof.extraction.leakage import PROBES
from maskproof.reference.ops import Op
from maskproof.verify.check import PROPERTIES, check_circuit
from maskproof.verify.limits import Limits
from maskproof.verify.methods.composed import ties
from maskproof.verify.methods.composed.facts import Library as Facts
from maskproof.verify.methods.composed.indices import by_hints
from maskproof.verify.methods.composed.network import Obstacle, cut, probes_of
from maskproof.verify.methods.composed.rules import by_typing
from maskproof.verify.methods.composed.tight import by_tight_test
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


def network_of(circuit):
    """Each call as one gadget."""
    indices = by_hints(circuit, circuit.boundaries)
    masked = [hint for hint in circuit.boundaries if not {*hint.gates}.isdisjoint(circuit.randoms)]
    tied = ties.whole_calls(circuit, indices, set(map(ties.kind, masked)))
    return cut(circuit, indices, probes_of(circuit, indices, "value", "word"), tied)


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
        network = network_of(circuit)
        try:
            by_tight_test(network, Facts(LIMITS, 10**6), circuit.shares - 1, probe, LIMITS)
        except Obstacle as obstacle:
            tally[type(obstacle).__name__] += 1
        else:
            tally["secure"] += 1
            flat = check_circuit(circuit, "probing", probe=probe, method="flat", jobs=1)
            assert flat.verdict != "broken"

    agree()
    assert tally["secure"] > 30 and tally["Obstacle"] > 10, tally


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
        network = network_of(circuit)
        for property in ("ni", "sni", "pini"):
            typed = "true"
            try:
                by_typing(network, Facts(LIMITS, 10**6), 3, property, thorough=True)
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

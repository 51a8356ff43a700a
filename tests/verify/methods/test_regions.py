"""Composition of machine code, against the flat engine."""

import random
import time
from collections import Counter

import pytest

from maskproof.reference.ops import Op
from maskproof.verify.check import check_circuit
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.methods import Question, flat
from maskproof.verify.methods.composed import Attempt
from tests.support import strategies
from tests.support.call_programs import FLUSH, Program, random_program
from tests.support.strategies import PROPERTIES, Builder


def limits():
    return Limits(None, 4096, 1, None, time.perf_counter())


def composes(circuit, property, model):
    try:
        Attempt(Question(circuit, property, circuit.shares - 1, model, "word", limits())).prove()
    except LimitHit:
        return False
    return True


def compare(circuit, model, tally, label):
    for property in PROPERTIES:
        composed = composes(circuit, property, model)
        if composed or property == "ni":
            searched = flat.decide(circuit, property, circuit.shares - 1, model, "word", limits())
            assert not (composed and searched), f"{label}: {property} in {model} is broken"
            tally["broken"] += searched is not None
        tally[property] += composed


def random_network(rng):
    """Gadgets and glue, with overwrites between any two values, and perhaps a slip."""
    shares = rng.choice([2, 3, 3])
    build = Builder(rng, "network", shares, rng.choice([1, 2, 3]), rng.choice([1, 1, 1, 2]))
    build.overwrites = rng.choice([0, 0.02, 0.1])
    sharings = [*build.inputs]
    for _ in range(rng.randint(1, 6 - shares)):
        x, y = sharings[-1], rng.choice(sharings)
        match rng.randrange(8):
            case 0:
                sharings.append([*map(build.xor, x, rng.choice([y, y, y[::-1]]))])
            case 1:
                op = rng.choice([Op.AND, Op.OR, Op.SHL, Op.LOOKUP, Op.NOT])
                made = [build.anything(op, v, build.constant(build.width)) for v in x]
                sharings.append([build.gate(Op.RESIZE, v, width=build.width) for v in made])
            case 2 | 3 | 4:
                refreshes = [strategies.isw_refresh, strategies.simple_refresh]
                sharings.append(rng.choice([*refreshes, strategies.ring_refresh])(build, x))
            case _:
                multiply = rng.choice([strategies.isw, strategies.dom, strategies.pini1])
                sharings.append(multiply(build, x, y))
    for result in [sharings[-1], rng.choice(sharings)][: rng.choice([1, 1, 2])]:
        build.output(result)
    if all(gate.op != Op.CONST and gate.width == 1 for gate in build.circuit.gates) and build.odds(
        0.4
    ):
        strategies.mutate(rng, build.circuit)
    return build.circuit


@pytest.mark.parametrize("count", [300, pytest.param(20_000, marks=pytest.mark.full)])
def test_composed_circuits_hold_when_flat(count):
    tally = Counter()
    for seed in range(count):
        rng = random.Random(seed)
        compare(random_network(rng), rng.choice(["value", "transition", "glitch"]), tally, seed)
    assert all(tally[key] > count / 25 for key in [*PROPERTIES, "broken"]), tally


@pytest.mark.parametrize("count", [60, pytest.param(1500, marks=pytest.mark.full)])
def test_composed_programs_hold_when_flat(tmp_path, count):
    tally = Counter()
    for seed in range(count):
        rng = random.Random(seed)
        circuit = random_program(rng).lift(tmp_path)
        compare(circuit, rng.choice(["transition", "cortex-m"]), tally, seed)
    assert all(tally[key] > count / 10 for key in [*PROPERTIES, "broken"]), tally


def chain(shares, rounds, multiply="isw", refresh=True):
    program = Program(shares, 1)
    x = program.inputs[0]
    for _ in range(rounds):
        y = program.glue(x, x, 5)
        y = program.call("isw_refresh", y) if refresh else y
        x = program.glue(program.call(multiply, x, y), x, 3)
    program.finish(x)
    return program


@pytest.mark.parametrize("model", ["transition", "cortex-m"])
@pytest.mark.parametrize(("multiply", "refresh"), [("isw", True), ("pini1", False)])
def test_a_long_routine_is_decided_with_no_flag(tmp_path, model, multiply, refresh):
    circuit = chain(4, 25, multiply, refresh).lift(tmp_path)
    for property in "probing", "ni", "pini":
        assert check_circuit(circuit, property, model=model, timeout=60).verdict == "holds"


def test_rotated_copies_of_one_sharing_do_not_compose(tmp_path):
    circuit = chain(3, 25, refresh=False).lift(tmp_path)
    assert not composes(circuit, "probing", "cortex-m")
    assert check_circuit(circuit, "probing", model="cortex-m", timeout=60).verdict == "broken"


@pytest.mark.parametrize(
    ("dropped", "first_broken"),
    [("mov r1, #0", "transition"), (FLUSH[2], "cortex-m"), (FLUSH[1], "cortex-m")],
)
def test_state_is_carried_across_boundaries(tmp_path, dropped, first_broken):
    program = chain(3, 25)
    program.lines = [line if line != dropped else "mov r0, #0" for line in program.lines]
    circuit = program.lift(tmp_path)
    assert composes(circuit, "ni", "value")
    assert composes(circuit, "ni", "transition") == (first_broken == "cortex-m")
    assert check_circuit(circuit, "ni", model=first_broken, timeout=60).verdict == "broken"


def test_isw_without_refreshes_goes_to_the_tight_test(tmp_path):
    program = Program(3, 2)
    x, y = program.inputs
    for _ in range(10):
        x, y = program.glue(y, program.call("isw", x, program.glue(x, y), variant="plain")), x
    program.finish(x)
    circuit = program.lift(tmp_path)
    assert (
        Attempt(Question(circuit, "probing", 2, "value", "word", limits())).prove().rule == "tight"
    )


@pytest.mark.parametrize("keyed", [False, True])
def test_a_bare_sum_of_shares_is_found(tmp_path, keyed):
    program = Program(4, 2)
    x = program.glue(*program.inputs) if keyed else program.inputs[0]
    program.finish(program.call("pini1", program.glue(x, x, reverse=True), x))
    circuit = program.lift(tmp_path)
    for property, order in ("probing", 2), ("ni", 1):
        question = Question(circuit, property, order, "value", "word", limits())
        assert len(Attempt(question).decide().probes) == order
    with pytest.raises(LimitHit, match="no attack was found"):
        Attempt(Question(circuit, "probing", 1, "value", "word", limits())).decide()


def test_the_search_for_an_attack_stops_at_the_timeout(tmp_path):
    program = Program(4, 2)
    x = program.inputs[0]
    program.finish(program.call("pini1", program.glue(x, x, reverse=True), x))
    allowed = limits()
    attempt = Attempt(Question(program.lift(tmp_path), "probing", 2, "value", "word", allowed))
    with pytest.raises(LimitHit, match="do not compose"):
        attempt.prove()
    allowed.timeout = 0
    with pytest.raises(LimitHit, match="timeout"):
        attempt.decide()

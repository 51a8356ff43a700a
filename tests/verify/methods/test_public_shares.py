"""A public word placed in one share, beside zeros, as a mode of operation places its nonce."""

import random
from collections import Counter

import pytest

from maskproof.extraction.machine.lift import lift
from maskproof.verify.check import check_circuit
from tests.support.call_programs import Program
from tests.verify.methods.test_regions import compare, composes


def public(program, share):
    """A new sharing of a word of the fifth argument."""
    base, offset = program.slot()
    program.lines += ["ldr r1, [sp, #32]", f"ldr r1, [r1, #{4 * program.slots}]", "mov r0, #0"]
    for i in range(program.shares):
        program.lines.append(f"str r{int(i == share)}, [{base}, #{offset + 4 * i}]")
    return base, offset


def lifted(program, folder):
    args = f"{program.args},p=public[4]"
    return lift(str(program.write(folder)), target="armv7m", function="main", args=args)


def feistel(shares, place, reverse=False):
    """Its first products have a public operand on either side, and then on both."""
    program = Program(shares, 1)
    state = [public(program, place), public(program, 0), program.inputs[0], public(program, 0)]
    for round in range(12):
        a, b, c, d = state
        product = program.call("pini1", b, c, variant="plain")
        state = [b, c, d, program.glue(a, product, 3)]
        if reverse and round == 8:
            state[0] = program.glue(b, b, reverse=True)
    program.finish(program.glue(program.glue(*state[:2]), program.glue(*state[2:])))
    return program


@pytest.mark.parametrize(("shares", "place"), [(2, 1), (3, 0), (4, 0), (4, 2)])
def test_public_words_in_one_share_compose(tmp_path, shares, place):
    assert composes(lifted(feistel(shares, place), tmp_path), "probing", "value")


def test_a_slip_after_public_words_is_found(tmp_path):
    circuit = lifted(feistel(3, 0, reverse=True), tmp_path)
    assert not composes(circuit, "pini", "value")
    assert check_circuit(circuit, "pini", model="value").verdict == "broken"


@pytest.mark.parametrize("count", [40, pytest.param(1000, marks=pytest.mark.full)])
def test_what_composes_with_public_words_holds_when_flat(tmp_path, count):
    tally = Counter()
    for seed in range(count):
        rng = random.Random(seed)
        program = Program(rng.choice([2, 3]), 1)
        pool = [public(program, rng.randrange(program.shares)) for _ in "ab"] + program.inputs
        for _ in range(rng.randint(1, 5 - program.shares)):
            x, y = rng.choices(pool, k=2)
            product = program.call(rng.choice(["isw", "pini1"]), x, y, variant="plain")
            pool.append(program.glue(pool[-1], product, reverse=rng.random() < 0.2))
        program.finish(pool[-1])
        compare(lifted(program, tmp_path), "value", tally, seed)
    assert min(tally["probing"], tally["pini"], tally["broken"]) > count / 20, tally

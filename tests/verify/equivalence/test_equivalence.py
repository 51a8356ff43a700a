"""Equivalence with masked and unmasked references."""

import json
import random
from functools import reduce
from itertools import product
from operator import and_, xor

import pytest

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.extraction.machine.lift import lift
from maskproof.extraction.readers.python import trace
from maskproof.reference.ciphers import simon
from maskproof.reference.gadget import gadget
from maskproof.reference.specs import simon as simon_spec
from maskproof.reference.word import Word
from maskproof.verify.commands.cli import main
from maskproof.verify.equivalence import check_equivalence, search
from maskproof.verify.equivalence.integers import Integer
from maskproof.verify.equivalence.words import forms
from maskproof.verify.logic.bits import ONE, ZERO, Bits, constant
from maskproof.verify.logic.unmask import Unmasker
from tests.extraction.machine.test_lift import ARGS, ISW, write

TABLE = (12, 5, 6, 11, 9, 0, 10, 13)
STEPS = [
    *(lambda x, y: x ^ y, lambda x, y: x & y, lambda x, y: x | y, lambda x, y: x & ~y),
    *(lambda x, y: x + y, lambda x, y: x - y, lambda x, y: x.gf_mul(y, 0b1011)),
    *(lambda x, _: x << 1, lambda x, _: x >> 2, lambda x, _: x.rol(1), lambda x, _: x & 5),
    *(lambda x, _: x | 3, lambda x, _: x.linear([3, 6, 1]), lambda x, _: x.resize(2).resize(3)),
    lambda x, _: x.lookup([entry & 7 for entry in TABLE]),
]
IDENTITIES = [
    lambda x, y: x ^ y ^ y,
    lambda x, y: x + y - y,
    lambda x, y: (x & y) | (x & ~y),
    lambda x, y: (x | y) + (x & y) - y,
    lambda x, y: x.rol(1).ror(1),
    lambda x, y: x ^ (y & y >> 1 & y >> 2),  # this and the next are only nearly identities
    lambda x, y: x | (y >> 2 & x >> 1),
]


def random_gadget(seed, disguise):
    @gadget(word=3, shares=2)
    def function(a, rand):
        rng, noise = random.Random(seed), random.Random(seed)
        words = [*a, rand()]
        for _ in range(7):
            word = rng.choice(STEPS)(*rng.choices(words[-4:], k=2))
            if disguise and noise.random() < 0.5:
                word = noise.choice(IDENTITIES)(word, noise.choice(words))
            words.append(word)
        return words[-2:]

    return function


@pytest.mark.parametrize("diagrams", [True, False])
def test_verdicts_equal_exhaustive_search(diagrams, monkeypatch):
    # Sampling would settle all that differ, and diagrams all the rest.
    monkeypatch.setattr(search, "sample_count", lambda circuit: 0)
    if not diagrams:
        monkeypatch.setattr("maskproof.verify.logic.diagrams.compare", lambda *_: (0, None))
    verdicts = []
    for seed in range(diagrams * 40, diagrams * 40 + 40):
        code, reference = random_gadget(seed, True), random_gadget(seed, False)
        first, second = trace(code), trace(reference)

        def outputs(circuit, numbers):
            values = circuit.evaluate(dict(zip(circuit.names, numbers, strict=True)))
            return [values[value] for value in circuit.outputs[0].values]

        equal = all(outputs(first, n) == outputs(second, n) for n in product(range(8), repeat=3))
        found = check_equivalence(first, reference)
        assert found.verdict == ("holds" if equal else "broken"), seed
        if found.witness:
            numbers = list(found.witness.inputs.values())
            assert outputs(first, numbers) != outputs(second, numbers)
        verdicts.append(found.verdict)
    assert min(verdicts.count("holds"), verdicts.count("broken")) >= 5


def test_normal_forms_and_factoring_keep_the_function():
    runs = list(product(range(8), repeat=3))
    for seed in range(60):
        circuit, bits = trace(random_gadget(seed, True)), Bits(lambda: None)
        rows = [circuit.evaluate(dict(zip(circuit.names, run, strict=True))) for run in runs]
        columns = dict(enumerate(zip(*rows, strict=True)))
        seen = {}
        for value, form in forms(circuit.gates, columns, lambda: None).items():
            assert seen.setdefault(frozenset(form.items()), columns[value]) == columns[value], seed

        def table(value, bit, columns=columns):
            return sum((number >> bit & 1) << row for row, number in enumerate(columns[value]))

        unmask = Unmasker(bits)
        words = {
            v: list(map(unmask, word)) for v, word in bits.blast(circuit.gates, columns).items()
        }
        tables = {0: (1 << len(runs)) - 1} | {a: table(*at) for a, at in bits.inputs.items()}
        for atom, pair in bits.factors.items():
            tables[atom] = and_(*(reduce(xor, map(tables.get, factor)) for factor in pair))
        for value, word in words.items():
            for index, bit in enumerate(word):
                assert reduce(xor, map(tables.get, bit), 0) == table(value, index), seed


def test_symbolic_integers_compute_as_python_does():
    bits, rng = Bits(lambda: None), random.Random(0)
    formulas = "x+y x-y y-x 5-x x*y -x ~x x&y x|y x^y x<<3 x>>3 x>>40 x%16 x//8 3*x"
    for formula, _ in product(formulas.split(), range(20)):
        numbers = {name: rng.randrange(-300, 300) for name in "xy"}
        symbols = {name: Integer(bits, constant(number, 10)) for name, number in numbers.items()}
        assert eval(formula, symbols).low(30) == constant(eval(formula, numbers), 30), formula
    assert constant(-2, 2) == [ZERO, ONE]


@pytest.mark.parametrize(
    ("name", "shares", "function"),
    [
        *((name, 8, lambda a, b: a & b) for name in ("isw", "pini1", "bcpz", "bdf_sliced")),
        ("biryukov_add", 2, lambda a, b: (a + b) % 2**32),
        ("komano_add", 2, lambda a, b: a + b.rol(0)),
        ("coron_a2b", 2, lambda a: a),
        ("goubin_b2a", 2, lambda a, word: a & (1 << word) - 1),
    ],
)
def test_masks_cancel_against_an_unmasked_function(name, shares, function):
    found = check_equivalence(load(name, shares=shares).circuit, function)
    assert (found.verdict, found.compared) == ("holds", "secrets")


def test_a_difference_on_one_secret_is_found():
    def nearly(a, b):
        return a + b + ((a ^ 0xDEADBEEF) - 1 >> 40 & 1)

    found = check_equivalence(load("coron_add").circuit, nearly).witness
    a, b = found.secrets.values()
    assert a == 0xDEADBEEF == found.inputs["x0"] ^ found.inputs["x1"]
    assert (found.computed, found.expected) == ((a + b) % 2**32, (a + b + 1) % 2**32)


def test_integers_do_not_wrap_before_the_end():
    def average(a, b):
        return (a + b) >> 1 << 1 | (a ^ b) & 1

    def with_carry(a, b):
        return (a + b) ^ (a + b) >> 32

    adder = load("komano_add").circuit
    assert [check_equivalence(adder, f).verdict for f in (average, with_carry)] == [
        "holds",
        "broken",
    ]


def test_a_function_that_branches_is_tabulated_or_unknown():
    def branching(a, b):
        return a if a == b else a & b

    def caught(a, b):
        try:
            return 0 if a == 0x1234567 else a & b
        except BaseException:
            return a & b

    assert check_equivalence(load("isw", shares=3, word=4).circuit, branching).verdict == "holds"
    for function in branching, caught:
        found = check_equivalence(load("isw", shares=2).circuit, function)
        assert found.verdict == "unknown" and "branches on a secret" in found.reason


def test_a_comparison_has_no_truth_value():
    found = check_equivalence(load("isw", shares=2).circuit, lambda a, b: a | b)
    assert found.verdict == "broken"
    with pytest.raises(TypeError, match="no truth value"):
        assert found


def test_a_timeout_is_unknown():
    found = check_equivalence(load("coron_sub").circuit, lambda a, b: a - b, timeout=1e-9)
    assert found.verdict == "unknown" and "timeout" in found.reason


def test_a_whole_cipher():
    def masked(k3, k2, k1, k0, x, y, rand):
        return simon.encrypt([k3, k2, k1, k0], [x, y], rand)

    def specified(direction):
        return lambda k3, k2, k1, k0, x, y: direction([k3, k2, k1, k0], [x, y])

    circuit = trace(masked, 2)
    assert check_equivalence(circuit, masked).verdict == "holds"
    assert check_equivalence(circuit, specified(simon_spec.decrypt)).verdict == "broken"


def test_buffers_publics_and_whatever_memory_held(tmp_path):
    body = """push {r4-r7}; ldm r1, {r4-r7}; ldr r2, [r2]
        eor r4, r6; eor r5, r7; eor r4, r2; MORE; stm r0, {r4, r5}; pop {r4-r7}; bx lr"""
    args = "c=out[2],s=in[2][2],k=public[1]"
    circuit = lift(write(tmp_path, body.replace("MORE", "nop")), args=args)

    def masked(s, k):
        return [s[0][0] ^ s[1][0] ^ k, s[0][1] ^ s[1][1]]

    for function in masked, lambda k, s: reduce(xor, s) ^ k, lambda x, y, z: x ^ y ^ z:
        assert check_equivalence(circuit, function).verdict == "holds"
    assert check_equivalence(circuit, lambda s: s[0] ^ s[1]).verdict == "broken"
    circuit = lift(write(tmp_path, body.replace("MORE", "eor r5, r8")), args=args)
    assert check_equivalence(circuit, masked).witness.inputs["r8 on entry"]


def test_the_command(tmp_path, capsys):
    (spec := tmp_path / "spec.py").write_text("def wrong(a, b):\n    return a | b\n")
    words = ["check", str(ISW), "--args", ARGS, "--equals"]
    assert main([*words, "isw"]) == 0
    assert "equivalence to isw, share for share" in capsys.readouterr().out
    assert main([*words, f"{spec}:wrong", "--property", "sni", "--model=value", "--json"]) == 1
    equal, secure = json.loads(capsys.readouterr().out)["results"]
    assert (equal["property"], secure["verdict"]) == ("equivalence", "holds")
    assert set(equal) >= {"file", "gadget", "order", "model", "probe", "verdict", "seconds"}
    a, b = equal["witness"]["secrets"].values()
    assert (equal["witness"]["computed"], equal["witness"]["expected"]) == (a & b, a | b)


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("iws", "did you mean isw"),
        ("a/b", "no reference is named"),
        (lambda x: x, "takes x, but maskproof_isw_n2 has a, b"),
        (lambda a, b, rand: [rand(), rand()], "draws more randoms than the 1"),
        (lambda a, b, rand: [Word(0, 8)] * 2, "returns a 8-bit word"),
        (lambda a, b: (a, b), "returns 2 words, but 1"),
        (lambda a, b: "text", "returns a str"),
        (lambda a, b: a.size, "cannot be called: on integers, AttributeError"),
        (lambda a, b: 1 // 0, "ZeroDivisionError"),
    ],
)
def test_a_reference_that_does_not_fit(reference, message):
    with pytest.raises(InputError) as error:
        check_equivalence(lift(ISW, args=ARGS), reference)
    assert message in str(error.value)

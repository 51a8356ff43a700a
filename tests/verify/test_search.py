import ast
import json
import signal
import subprocess
import sys
from itertools import combinations, product

import pytest

from maskproof.extraction.load import load
from maskproof.verify import search as module
from maskproof.verify.commands.cli import main
from maskproof.verify.search import GATES, Gadget, Step, search
from tests.support import oracle

BASIC_LEVELS = (4, 35, 318, 3157, 31212, 308332)
ARM_LEVELS = (6, 92, 1240, 16842, 222074)


@pytest.mark.parametrize(
    ("target", "gates", "cost", "classes", "levels"),
    [
        ("x & y", "basic", 7, 2, BASIC_LEVELS),
        ("x | y", "basic", 6, 1, BASIC_LEVELS[:5]),
        ("x & y", "arm", 6, 16, ARM_LEVELS),
        ("x | y", "arm", 6, 25, ARM_LEVELS),
    ],
)
def test_the_papers_four_searches(target, gates, cost, classes, levels):
    outcome = search(target, gates)
    assert (outcome.cost, len(outcome.gadgets), outcome.levels) == (cost, classes, levels)
    assert {len(gadget.steps) for gadget in outcome.gadgets} == {cost}


def plain_least_cost(target, gates):
    """The same search on rows of bits, with no symmetries."""
    rows = list(product([0, 1], repeat=4))
    secrets = [(x1 ^ x2, y1 ^ y2) for x1, x2, y1, y2 in rows]

    def function(expression):
        values = {(x, y): eval(expression) & 1 for x, y in secrets}
        return lambda pairs: tuple(map(values.get, pairs))

    def safe(f):
        ones = {sum(bit for bit, at in zip(f, secrets, strict=True) if at == s) for s in secrets}
        return len(ones) == 1

    wanted, xor = function(target)(secrets), function("x ^ y")
    functions = [function(GATES[gate]) for gate in gates.split(",")]
    level, cost = {frozenset(zip(*rows, strict=True))}, 0
    while not any(
        xor(zip(*pair, strict=True)) == wanted for known in level for pair in combinations(known, 2)
    ):
        level = {
            known | {f}
            for known in level
            for f in {
                gate(zip(a, b, strict=True)) for gate, a, b in product(functions, known, known)
            }
            if f not in known and safe(f)
        }
        cost += 1
        assert cost <= 3
    return cost


@pytest.mark.parametrize(
    ("target", "gates"),
    [
        ("y", "and"),
        ("~x", "nand"),
        ("~y", "xor,orn"),
        ("~(x ^ y)", "xor,not"),
        ("x ^ y", "xnor,bic"),
    ],
)
def test_least_cost_agrees_with_a_plain_search(target, gates):
    assert search(target, gates).cost == plain_least_cost(target, gates)


def test_an_asymmetric_target_and_its_mirror_image_cost_the_same():
    left, right = search("x & ~y"), search("~x & y")
    assert (left.cost, len(left.gadgets)) == (right.cost, len(right.gadgets)) == (6, 1)
    assert left.levels == right.levels
    assert left.levels[0] == 5  # ~x1 and ~y1 are no longer alike


@pytest.mark.parametrize(("target", "gates"), [("x & ~y", "basic"), ("x & y", "nand")])
def test_what_is_printed_can_be_checked(target, gates, tmp_path, capsys):
    assert main(["search", target, "--gates", gates]) == 0
    file = tmp_path / "found.py"
    file.write_text(capsys.readouterr().out)
    count = file.read_text().count("\ndef ")
    assert count >= 1
    for number in range(1, count + 1):
        name = f"{file}:gadget_{number}"
        assert main(["check", name, "--property", "probing"]) == 0
        assert main(["check", name, "--property", "ni"]) == 1
        circuit = load(name, word=1).circuit
        assert oracle.fewest_probes(circuit, "probing", 1) is None
        for bits in product([0, 1], repeat=4):
            values = circuit.evaluate(dict(zip(circuit.names, bits, strict=True)))
            z1, z2 = (values[share] for share in circuit.outputs[0].values)
            assert z1 ^ z2 == eval(target, {"x": bits[0] ^ bits[1], "y": bits[2] ^ bits[3]}) & 1


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([("t1", "xor", "x1", "y1"), ("t2", "and", "x2", "y2")], "incorrect"),
        ([("t0", "xor", "x1", "x2"), ("t1", "xor", "t0", "y1"), ("t2", "or", "y2", "y2")], "leaks"),
    ],
)
def test_the_recheck_refuses_bad_gadgets(steps, cause):
    gadget = Gadget(tuple(Step(*step) for step in steps), ("t1", "t2"))
    with pytest.raises(RuntimeError, match=cause):
        module._recheck(gadget, ast.parse("x ^ y", mode="eval").body)


@pytest.mark.parametrize(
    ("words", "status", "text"),
    [
        (["x & y", "--gates", "xor,not"], 3, "Impossible"),
        (["~y", "--gates", "xnor"], 3, "Impossible"),
        (["~x", "--gates", "and, OR"], 3, "Impossible"),
        (["x & y", "--memory", "1"], 3, "fewer than 6 gates, and the search needs more than 1 MB"),
        (["~(x & y)", "--timeout", "0.01", "--jobs", "1"], 3, "more than 0.01 s"),
        (["x + y"], 2, "not 'x + y'"),
        (["x & z"], 2, "not 'z'"),
        (["__import__('os')"], 2, "only x, y"),
        (["x &"], 2, "not an expression"),
        ([""], 2, "not an expression"),
        (["x & ~x"], 2, "constant"),
        (["~" * 10_000 + "x"], 2, "at most 200"),
        (["x & y", "--gates", "and,mux"], 2, "'mux'"),
    ],
)
def test_searches_that_find_nothing(words, status, text, capsys):
    assert main(["search", *words]) == status
    out, err = capsys.readouterr()
    assert text in (err if status == 2 else out)
    assert "def " not in out


def test_json(capsys):
    assert main(["search", "x^y", "--json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert (result["target"], result["status"], result["cost"]) == ("x ^ y", "found", 2)
    assert all(len(gadget["steps"]) == 2 for gadget in result["gadgets"])


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs an interval timer")
def test_an_interrupt_stops_the_search():
    script = """
import signal, sys
from maskproof.verify import search
from maskproof.verify.commands import cli
signal.signal(signal.SIGVTALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
sys.exit(cli.main(["search", "~(x & y)"]))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (130, "")

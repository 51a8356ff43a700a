"""Long machine code has its start searched first, and its long formulas cut unambiguously."""

import pytest

from maskproof.extraction.circuit.expression import Formulas
from maskproof.extraction.machine.lift import lift
from maskproof.verify.check import Machine, check, routes
from tests.extraction.machine.test_lift import write

FILLER = ".rept 20; ldr r1, [r0]; ror r1, #3; eor r1, #5; str r1, [r0]; .endr"
UNMASK = "ldrd r2, r3, [r0]; eor r2, r3"


@pytest.mark.parametrize(
    ("body", "verdict", "is_glanced"),
    [
        (f"{UNMASK}; {FILLER}", "broken", True),
        (f"{FILLER}; {UNMASK}", "broken", False),
        (f"ldr r2, [r0, #4]; {FILLER}", "holds", False),
    ],
)
def test_the_start_can_only_give_an_attack(tmp_path, monkeypatch, body, verdict, is_glanced):
    monkeypatch.setattr(routes, "_START", 5)
    monkeypatch.setattr(routes, "_LONG_RUN", 60)
    routed, stages = [], routes._stages
    monkeypatch.setattr(routes, "_stages", lambda asked: routed.append(asked) or stages(asked))
    file, machine = write(tmp_path, body + "; bx lr"), Machine(args="a=inout[2]")
    (result,) = check(file, ["probing"], model="value", machine=machine)
    assert (result.verdict, not routed) == (verdict, is_glanced)
    assert not result.witness or len(result.witness.circuit.run.steps) > 80


def test_a_formula_tells_apart_the_values_of_one_line(tmp_path):
    mix = ".rept 12; eor r1, r1, r1, ror #3; .endr"
    body = f"ldr r1, [r0]; {mix}; mov r2, r1; ldr r1, [r0, #4]; {mix}; mov r2, r1; bx lr"
    circuit = lift(write(tmp_path, body), args="a=in[2]")
    first, second = (s.writes[0].new[0] for s in circuit.run.steps if s.form.mnemonic == "mov")
    assert Formulas(circuit)(first) != Formulas(circuit)(second)


@pytest.mark.parametrize(("body", "verdict"), [(UNMASK, "broken"), ("ldr r2, [r0, #4]", "holds")])
def test_at_higher_orders_the_start_is_searched_for_pairs(tmp_path, monkeypatch, body, verdict):
    monkeypatch.setattr(routes, "_PAIRS_START", 5)
    monkeypatch.setattr(routes, "_PAIRS_RUN", 60)
    routed, stages = [], routes._stages
    monkeypatch.setattr(routes, "_stages", lambda asked: routed.append(asked) or stages(asked))
    file = write(tmp_path, f"{body}; ldr r3, [r0, #8]; mvn r3, r3; mvn r2, r2; {FILLER}; bx lr")
    (result,) = check(file, ["probing"], model="value", machine=Machine(args="a=inout[3]"))
    assert (result.verdict, not routed) == (verdict, verdict == "broken")

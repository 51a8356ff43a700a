"""Without a timeout, no answer depends on the clock, the threads or what was asked before."""

import time
from fractions import Fraction
from functools import partial

import pytest
from oxidd.util import DDMemoryError

from maskproof.extraction.load import load
from maskproof.verify.check import check_circuit
from maskproof.verify.compose import plan
from maskproof.verify.compose.composition import FUNCTIONS
from maskproof.verify.compose.gadgets import Menu
from maskproof.verify.compose.program import read
from maskproof.verify.limits import BILLION
from maskproof.verify.limits.nodes import with_nodes
from maskproof.verify.methods.composed import facts
from maskproof.verify.shipped.whole import shipped

QUESTIONS = [
    ("isw", 7, "sni", {"method": "flat"}, "holds", "flat"),
    ("dom", 4, "sni", {"model": "glitch"}, "broken", "flat"),
    ("aes_sbox_refreshed", 4, "probing", {}, "holds", "composition"),
    ("flawed_exp254", 5, "probing", {}, "broken", "composition"),
    ("speck_round", 2, "probing", {"method": "first-order"}, "holds", "first-order"),
    ("biryukov_add_printed", 2, "probing", {"method": "first-order"}, "broken", "first-order"),
    ("isw", 16, "sni", {"method": "flat", "work": 10**8}, "unknown", "flat"),
    ("speck64", 2, "probing", {"method": "flat", "work": 2 * 10**8}, "unknown", "flat"),
]


def at_each_speed(work):
    """What `work` returns with clocks that run true, that stand still, and that race."""
    for speed in (1, 0, 10**6):
        with pytest.MonkeyPatch.context() as patch:
            for name in ("perf_counter", "monotonic", "process_time", "time"):
                clock = getattr(time, name)
                patch.setattr(time, name, partial(_scaled, clock, clock(), speed))
            yield work()


def _scaled(clock, start, speed):
    return start + speed * (clock() - start)


@pytest.mark.parametrize(("name", "shares", "property", "options", "verdict", "method"), QUESTIONS)
def test_verdict_method_and_work_repeat(name, shares, property, options, verdict, method):
    circuit, jobs = load(name, shares=shares).circuit, iter((1, 2, 5))
    facts._verdicts.cache_clear()  # so that the first run differs from the others in this too

    def answer():
        result = check_circuit(circuit, property, jobs=next(jobs), **options)
        return result.to_json() | {"seconds": 0}, result.method, result.work

    first, *others = at_each_speed(answer)
    assert others == [first, first]
    assert (first[0]["verdict"], first[1]) == (verdict, method) and first[2] > 0


def test_a_timeout_does_see_those_clocks():
    circuit = load("isw", shares=9).circuit
    runs = at_each_speed(lambda: check_circuit(circuit, "sni", method="flat", timeout=1000).verdict)
    assert list(runs) == ["holds", "holds", "unknown"]


def test_the_work_taken_is_exactly_the_work_needed():
    decide = partial(check_circuit, load("isw", shares=6).circuit, "sni")
    needed = decide().work
    assert decide(work=needed).verdict == "holds"
    assert "budget of work" in decide(work=needed - 1).reason
    assert decide(work=1, timeout=1000).verdict == "holds"


def test_composition_does_not_hold_up_the_sweep():
    # Its outputs have share indices, but its adders make gadgets that are far too large to search.
    result = shipped()["armv7m/speck64_n2:encrypt"].check()
    assert (result.verdict, result.method) == ("holds", "first-order")
    assert result.work < BILLION


def test_a_search_for_refreshes_that_is_cut_short_repeats(monkeypatch):
    monkeypatch.setattr(plan, "SEARCH_STEPS", 3 * 10**8)
    program, menu = read(*FUNCTIONS["aes_sbox_bitsliced"]), Menu(3, Fraction(10), None)

    def answer():
        chosen, limit = plan.choose(program, menu, "ni", "mix")
        return chosen.calls, limit

    first, *others = at_each_speed(answer)
    assert others == [first, first]
    assert "budget of work" in first[1]


def _pairs_apart(count, shift, manager):
    """A function whose diagram has about 2^count nodes."""
    total = manager.false()
    for index in range(count):
        total ^= manager.var(index) & manager.var(count + (index + shift) % count)
    return total


@pytest.mark.parametrize(("count", "fits"), [(9, True), (14, False)])
def test_a_diagram_sheds_garbage_and_overflows_at_fixed_places(count, fits):
    def work(manager, tick):
        manager.add_vars(2 * count)
        for shift in range(100):  # together these need several tables
            _pairs_apart(count, shift, manager)
            tick()
        return manager.gc_count() > 1

    def answer():
        spent = []
        try:
            return with_nodes(work, 1 << 14, spent.append), spent
        except DDMemoryError:
            return False, spent

    first, *others = (answer() for _ in range(5))
    assert others == [first] * 4 and first[0] == fits

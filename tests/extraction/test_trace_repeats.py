"""A Python gadget's repeated calls are run once, unless something could tell them apart."""

import textwrap

import pytest

from maskproof import check
from maskproof.extraction.circuit import Circuit, outline
from maskproof.extraction.circuit.outline import Asked, Opened, Outline
from maskproof.extraction.load import load
from maskproof.reference.ops import Op

ASKED = Asked("value", "word")

HEAD = """
from functools import cache
from maskproof.reference.multiplication import isw
from maskproof.reference.refresh import isw_refresh

def product(a, b, rand, refreshes=True):
    return isw(isw_refresh(a, rand) if refreshes else a, b, rand)
"""
LOOP = """
def gadget(a, rand):
    for i in range(8):
        a = {}
    return a
"""

# In each, the seventh step multiplies a sharing by itself with no refresh.
LATE_FAULTS = {
    "an argument": ("", "product(a, a, rand, i != 6)"),
    "equal words": ("", "isw(a, a if i == 6 else isw_refresh(a, rand), rand)"),
    "a global counter": (
        """
        count = 0
        def step(a, rand):
            global count
            count += 1
            return product(a, a, rand, count != 7)
        """,
        "step(a, rand)",
    ),
    "a global list": (
        """
        seen = []
        def step(a, rand):
            seen.append(0)
            return product(a, a, rand, len(seen) != 7)
        """,
        "step(a, rand)",
    ),
    "a global that the caller sets and restores": (
        """
        mode = {"refreshes": True}
        def step(a, rand):
            return product(a, a, rand, mode["refreshes"])
        def careless(a, rand):
            mode["refreshes"] = False
            a = step(a, rand)
            mode["refreshes"] = True
            return a
        """,
        "(careless if i == 6 else step)(a, rand)",
    ),
    "a default": (
        """
        def step(a, rand, seen=[]):
            seen += [0]
            return product(a, a, rand, len(seen) != 7)
        """,
        "step(a, rand)",
    ),
    "a closure": (
        """
        def counter():
            count = 0
            def tick():
                nonlocal count
                count += 1
                return count
            return tick
        tick = counter()
        def step(a, rand):
            return product(a, a, rand, tick() != 7)
        """,
        "step(a, rand)",
    ),
    "a lambda": (
        """
        def step(a, rand, refreshes):
            return product(a, a, rand, refreshes())
        """,
        "step(a, rand, lambda: i != 6)",
    ),
    "an attribute": (
        """
        def step(a, rand):
            step.count += 1
            return product(a, a, rand, step.count != 7)
        step.count = 0
        """,
        "step(a, rand)",
    ),
    "an iterator": (
        """
        numbers = iter(range(99))
        def step(a, rand):
            for number in numbers:
                return product(a, a, rand, number != 6)
        """,
        "step(a, rand)",
    ),
    "a cached list": (
        """
        @cache
        def seen():
            return []
        def step(a, rand):
            seen().append(0)
            return product(a, a, rand, len(seen()) != 7)
        """,
        "step(a, rand)",
    ),
    "a stale cache": (
        """
        limit = 6
        @cache
        def last():
            return limit
        last()
        limit = 99
        """,
        "product(a, a, rand, i != last())",
    ),
    "a member of an enumeration": (
        """
        from enum import Enum
        Mode = Enum("Mode", "safe fast")
        """,
        "product(a, a, rand, Mode['fast' if i == 6 else 'safe'] is Mode['safe'])",
    ),
    "the identity of a list": (
        """
        def step(a, b, rand):
            return product(a, b, rand, a is not b)
        """,
        "step(a, a if i == 6 else a[:], rand)",
    ),
    "a word's name": (
        """
        def step(a, rand, name):
            return product(a, a, rand, str(a[0]) != name)
        """,
        "step(a, rand, str(a[0]) if i == 6 else '')",
    ),
}


@pytest.fixture(autouse=True)
def eager(monkeypatch):
    monkeypatch.setattr(outline, "SMALLEST", 0)


def decide(tmp_path, helpers, step):
    file = tmp_path / "chain.py"
    file.write_text(HEAD + textwrap.dedent(helpers) + LOOP.format(step))
    return check(f"{file}:gadget", ["ni"], shares=4, word=1)[0]


def test_a_chain_of_like_calls_is_decided_from_its_outline(tmp_path):
    result = decide(tmp_path, "", "product(a, a, rand)")
    assert result.verdict == "holds"
    assert isinstance(result.circuit, Outline)
    assert any("product at" in line for line in result.derivation.lines())


@pytest.mark.parametrize("name", LATE_FAULTS)
def test_a_late_call_that_differs_is_seen(tmp_path, name):
    helpers, step = LATE_FAULTS[name]
    file = tmp_path / "chain.py"
    file.write_text(HEAD + textwrap.dedent(helpers) + LOOP.format(step))
    full, folded = (
        load(f"{file}:gadget", shares=4, word=1, outline=asked).circuit for asked in (None, ASKED)
    )
    assert len(full.randoms) == 15 * 6
    require_same(folded, full)
    assert decide(tmp_path, helpers, step).verdict != "holds"


def test_a_call_whose_result_is_dropped_is_still_probed(tmp_path):
    file = tmp_path / "dropped.py"
    text = """
    def gadget(a, b, rand):
        for _ in range(8):
            a = isw(a, b, rand)
        isw(b, [~share for share in {}], rand)
        return a
    """
    verdicts = []
    for operand in "ab":
        file.write_text(HEAD + textwrap.dedent(text).format(operand))
        (result,) = check(f"{file}:gadget", ["probing"], shares=5, word=1)
        verdicts.append((result.verdict, isinstance(result.circuit, Outline)))
    assert verdicts == [("holds", True), ("broken", False)]


def test_a_call_that_changes_its_argument_is_run_each_time(tmp_path):
    helpers = """
    def step(a, rand):
        a[:] = product(a, a, rand)
        return a[:]
    def twice(a, rand):
        step(a, rand)
        return a
    """
    file = tmp_path / "chain.py"
    file.write_text(HEAD + textwrap.dedent(helpers) + LOOP.format("twice(a, rand)"))
    require_same(*(load(f"{file}:gadget", shares=4, outline=o).circuit for o in (ASKED, None)))


def terms(gates, values, table):
    """A number for each value's formula, in which sources are told apart by their order."""
    numbers, sources = [], 0
    for op, width, operands, parameter in gates:
        sources += op in (Op.SHARE, Op.RANDOM, Op.PUBLIC)
        own = sources if not operands and op is not Op.CONST else parameter
        key = op, width, own, *(numbers[v] for v in operands)
        numbers.append(table.setdefault(key, len(table)))
    return [numbers[value] for value in values]


def require_same(folded: Circuit, full: Circuit):
    opened = Opened(folded.gates, getattr(folded, "bodies", ()))
    table = {}
    wires = [opened.place[wire.value] for wire in folded.wires]
    wires += [value for seen, _ in opened.probes for value in seen]
    expected = terms(full.gates, [wire.value for wire in full.wires], table)
    assert sorted(terms(opened.gates, wires, table)) == sorted(expected)
    outputs = [opened.place[value] for port in folded.outputs for value in port.values]
    expected = terms(full.gates, [v for port in full.outputs for v in port.values], table)
    assert terms(opened.gates, outputs, table) == expected


@pytest.mark.parametrize(
    ("name", "shares"), [("aes128", 3), ("ascon_p12", 4), ("simon64", 4), ("rectangle", 4)]
)
def test_an_outline_of_a_cipher_is_its_trace(name, shares):
    folded = load(name, shares=shares, outline=ASKED).circuit
    assert isinstance(folded, Outline)
    require_same(folded, load(name, shares=shares).circuit)


def test_a_model_with_glitches_gets_the_circuit_in_full():
    assert not isinstance(
        load("simon64", shares=4, outline=Asked("glitch", "word")).circuit, Outline
    )


def test_aes_on_32_shares_is_decided_from_a_small_part_of_its_gates():
    (result,) = check("aes128", ["pini"], shares=32)
    assert result.verdict == "holds"
    assert result.circuit.size() > 20 * len(result.circuit.gates)

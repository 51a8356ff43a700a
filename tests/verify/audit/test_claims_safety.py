"""A claims file runs only what it names, within bounds, and keeps asking the same question."""

import json
import os
import shutil
from pathlib import Path

import pytest

from maskproof.extraction.errors import InputError
from maskproof.verify.audit import audit
from maskproof.verify.audit.formula import Formula
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.commands import cli
from maskproof.verify.commands.cli import main

ROOT = Path(__file__).parents[3]
FAULTS = ROOT / "tests" / "faults"
STORED = FAULTS / "stored_claims_v1.toml"
HEAD = 'schema = 1\n[[claim]]\nid = "x"\nstatement = "So."\nverdict = "holds"\nshares = 2\n'
CORRECT = 'kind = "correctness"\ngadget = "isw"\nword = 1\n'
PLACES = {
    "specification": CORRECT + 'specification = "{}"',
    "equals": CORRECT + 'equals = "{}"',
    "gadget": 'kind = "security"\nproperty = "ni"\ngadget = "{}"',
    "argument": CORRECT + 'computes = "a"\narguments.f.gadget = "{}"',
}
CODE = """
from functools import cache, partial
from math import gcd
from os import getenv
from random import randint
from maskproof.reference.multiplication import isw
from maskproof.verify.commands.cli import main
from near import conjunction, shorten

cached = cache(conjunction)
bound = partial(conjunction)
"""


@pytest.fixture
def claims(tmp_path):
    (tmp_path / "g.py").write_text(CODE)
    near = "from textwrap import shorten\ndef conjunction(a, b):\n    return a & b\n"
    (tmp_path / "near.py").write_text(near)

    def write(body):
        (tmp_path / "c.toml").write_text(HEAD + body)
        return str(tmp_path / "c.toml")

    return write


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("exit0", ":10: specification: 'maskproof.verify.check:os._exit' is no gadget"),
        ("big_number", "at most 12,000 bits"),
        ("slow_formula", "at most 12,000 bits"),
        ("nul_path", ":7: gadget: a file's name cannot hold a zero byte"),
    ],
)
def test_a_faulty_file_is_refused(name, cause, capsys):
    assert main(["audit", str(FAULTS / f"{name}.toml")]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("maskproof.verify.check:os.getenv", "no gadget or specification"),
        ("maskproof.verify.commands.cli:main", "no gadget or specification"),
        ("maskproof.extraction.writers.folder:write_files", "no gadget or specification"),
        ("maskproof.reference.specs.aes:cache", "no gadget or specification"),
        ("maskproof.reference.specs.aes:_round_keys", "no gadget or specification"),
        ("maskproof.reference.specs.aes:sbox.cache_clear", "no gadget or specification"),
        (f"{os.__file__}:getenv", "belongs to a library"),
        (f"{cli.__file__}:main", "belongs to a library"),
        *(
            (f"g.py:{name}", "imported from")
            for name in ["gcd", "getenv", "randint", "main", "shorten"]
        ),
    ],
    ids=lambda value: value[-25:],
)
def test_a_foreign_function_is_refused(claims, place, name, cause):
    with pytest.raises(InputError, match=cause):
        audit(claims(PLACES[place].format(name)))


@pytest.mark.parametrize(
    ("place", "name"),
    [
        *(("specification", f"g.py:{name}") for name in ("conjunction", "cached", "bound")),
        ("gadget", "g.py:isw"),
        ("equals", "g.py:isw"),
        ("equals", "maskproof.reference.multiplication:isw"),
    ],
)
def test_a_file_may_offer_its_neighbours_functions_and_built_in_gadgets(claims, place, name):
    [row] = audit(claims(PLACES[place].format(name)))
    assert row.agrees


@pytest.mark.parametrize("name", ["ciphers.trace", "ciphers.procedure", "__init__.x", "os.getenv"])
def test_a_procedure_is_one_of_those_marked(claims, name):
    with pytest.raises(InputError, match="no built-in procedure"):
        audit(claims(f'kind = "procedure"\nprocedure = "{name}"'))


@pytest.mark.parametrize(
    "text",
    [
        "3**4000000",
        "(-2)**2**n**n",
        "1 << 2**40",
        "2**7000 * 2**7000",
        "'%9999999999d' % n",
        "'x' * 99999 * 99999",
        "f'{n:9999999999}'",
        "n.to_bytes(2**40)",
        "1e999",
        "-" * 999 + "1",
    ],
    ids=lambda text: text[:25],
)
def test_a_formula_is_bounded(text):
    with pytest.raises(InputError):
        Formula(text).integer({"n": 8})


def test_an_endless_specification_meets_the_timeout(claims, tmp_path):
    (tmp_path / "slow.py").write_text("def f(a, b):\n    while True:\n        pass\n")
    [row] = audit(claims(PLACES["specification"].format("slow.py:f")), timeout=0.05)
    assert row.outcome.verdict == "unknown"


def test_a_claim_may_pick_a_procedure(claims, tmp_path):
    text = "proc {}: inputs: a[0:1] outputs: c[0:1] randoms: r;\nc[0] := {}; c[1] := r; end\n"
    procedures = text.format("Bad", "a[0] + a[1] + r") + text.format("Good", "a[0] + r + a[1]")
    (tmp_path / "two.mv").write_text(procedures + "noglitch NI Bad\n")
    body = PLACES["gadget"].format("two.mv")
    with pytest.warns(UserWarning, match="only the last procedure, Good"):
        assert audit(claims(body))[0].agrees
    assert audit(claims(body + '\nfunction = "Bad"'))[0].outcome.verdict == "broken"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"word = 0x{'f' * 5000}", ":10: word: a number has at most"),
        ('model = "a\\u0000.toml"', ":10: model: a file's name"),
    ],
    ids=["number", "model"],
)
def test_other_values_are_bounded(claims, body, cause):
    with pytest.raises(InputError, match=cause):
        audit(claims(PLACES["gadget"].format("isw") + "\n" + body))


def test_a_stored_file_asks_what_it_asked(capsys):
    assert main(["audit", str(STORED), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    code, routine, *others = report["results"]
    assert (code["model"], routine["model"], len(others)) == ("value", "value", 5)
    [note] = report["notes"]
    assert note.endswith(code["note"]) and "`schema = 2` to ask about cortex-m" in note
    assert main(["audit", str(STORED)]) == 0
    assert "Decided: probing, value model, word probes. Note:" in capsys.readouterr().out


@pytest.mark.parametrize(("name", "instances"), [("core", 90), ("asm-rectangle", 6)])
def test_a_file_of_bd19668_opens_and_agrees(name, instances):
    """Each is verify/claims/NAME.toml of that commit, byte for byte."""
    file = ROOT / f"tests/stored/{name}-1.toml"
    assert len(read_claims(file, full=True)) == instances
    assert {row.agrees for row in audit(str(file))} == {True}


def test_schema_2_asks_about_the_processor(tmp_path):
    shutil.copy(ROOT / "jasmin/dist/armv7m/isw_n2.s", tmp_path)
    text = STORED.read_text().replace("../../jasmin/dist/armv7m/", "")
    (tmp_path / "c.toml").write_text(text.replace("schema = 1", "schema = 2"))
    rows = audit(str(tmp_path / "c.toml"))
    assert [row.outcome.result.model for row in rows[:2]] == ["cortex-m"] * 2
    assert [row.agrees for row in rows] == [False] * 2 + [True] * 5

"""The link from the security theorems to the extracted code: it records all, and can fail."""

import shutil

import pytest

from maskproof.extraction.tools import Fault
from maskproof.verify.easycrypt import build, entries, tools
from maskproof.verify.easycrypt.index import HOME, Index
from maskproof.verify.easycrypt.record import Procedure
from maskproof.verify.shipped import units
from maskproof.verify.shipped.table import gadgets
from tests.verify.easycrypt.test_easycrypt import needs_easycrypt

REFRESH = """
    x <- (BArray8.get32 a 0);
    y <- (BArray4.get32 r 0);
    x <- (x `^` y);
    c <- (BArray8.set32 c 0 x);
"""
LOOP = """
    i <- (W32.of_int 0);
    while ((i \\ult (W32.of_int 8))) {
      x <- (BArray8.get32d a (W32.to_uint i));
      i <- (i + (W32.of_int 4));
    }
"""
IN_ORDER = """\
        w[j] = add_product(w[j], aj[i], bj[j]);
        w[j] = add_product(w[j], aj[j], bj[i]);
"""
RANDOM_LAST = """\
        ci = aj[i] & bj[j];
        ci = add_product(ci, aj[j], bj[i]);
        w[j] ^= ci;
"""


def procedure(body):
    counter = "var i:W32.t;" if "i <- (i +" in body else ""
    return Procedure(
        f"""require import AllCore.
        module M = {{
          proc f (c:BArray8.t, a:BArray8.t, r:BArray4.t) : BArray8.t = {{
            var x:W32.t; var y:W32.t; {counter} {body} return c;
          }}
        }}.""",
        32,
    )


def test_each_word_is_recorded_after_its_statement_which_is_unchanged():
    lines = [line.strip() for line in procedure(REFRESH).recording().splitlines()]
    start = lines.index("recorded' <- [];") + 1
    assert lines[start : start + 8 : 2] == [line.strip() for line in REFRESH.strip().splitlines()]
    assert lines[start + 1 : start + 8 : 2] == [f"recorded' <- {x} :: recorded';" for x in "xyxx"]
    assert lines[start + 8] == "return (c, recorded');"


def test_each_word_gets_its_wire():
    found = entries.entries(procedure(REFRESH + LOOP), "isw_refresh", 2)
    assert found == ["Left 0", "Mask 0 1", "Sum 0 2", "Sum 0 2", "Left 0", "Left 1"]


@pytest.mark.parametrize(
    "statement",
    [
        "x <- ((x `^` y) `^` y);",
        "x <- (x `^` (BArray8.get32 a 1));",
        "c <- (BArray8.set32 c 0 (x `^` y));",
        "x <- (BArray8.get32d a (W32.to_uint y));",
        "x <- (BArray8.get16 a 0);",
        "x <- (x * y);",
        "x <- witness;",
        "x <- W;",
        "x <@ f (c, a, r);",
        "(x, y) <- (y, x);",
        "z <- x;",
        "var z:W64.t;",
        "if (x = y) { x <- y; }",
        "while ((x \\ult (W32.of_int 8))) { x <- y; }",
        "return c; } proc g (c:BArray8.t) : BArray8.t = {",
        LOOP + "i <- x;",
        LOOP + "i <- (x `^` y);",
        LOOP + "x <- (x `^` i);",
        "x <- (x + (W32.of_int 4));",
    ],
)
def test_what_could_hide_a_value_is_refused(statement):
    with pytest.raises(Fault, match=r"cannot record|is not a word"):
        procedure(REFRESH + statement)


@pytest.mark.parametrize(
    "statement",
    [
        "x <- (BArray8.get32 a 0); y <- (BArray8.get32 a 1); y <- (x `^` y);",
        "y <- (BArray8.get32 c 1);",
    ],
)
def test_a_value_outside_the_trace_is_named_even_if_nothing_uses_it(statement):
    with pytest.raises(Fault, match="the trace of isw_refresh does not cover `y <- "):
        entries.entries(procedure(REFRESH + statement), "isw_refresh", 2)


def test_every_plain_routine_of_the_five_algorithms_has_a_lemma_up_to_8_shares():
    algorithms = {"isw", "isw_refresh", "biryukov_and", "biryukov_or", "goubin_b2a"}
    wanted = {
        each.id
        for each in gadgets()
        if each.reference in algorithms and each.variant == "plain" and each.shares <= 8
    }
    lemmas = [lemma for theory in Index().listed("security/") for lemma in theory.lemmas]
    assert len(wanted) == 26
    assert wanted <= {lemma.routine for lemma in lemmas}


@pytest.fixture
def link(tmp_path):
    """Check the link for ARM's ISW at 2 shares, with these lines in place of `IN_ORDER`."""
    proofs, jasmin = tmp_path / "proofs", tmp_path / "jasmin"
    shutil.copytree(HOME, proofs, ignore=shutil.ignore_patterns("*.toml"))
    shutil.copytree(units.HOME / "src", jasmin / "src")
    (proofs / "index.toml").write_text(
        "".join(
            f'[[proof]]\nfile = "security/{name}.ec.j2"\n'
            'each = "target"\nroutines = ["armv7m/isw_n2"]\n'
            for name in ("Security", "SecurityLink")
        )
    )
    source = jasmin / "src/common/isw.jinc"
    text = source.read_text()
    assert text.count(IN_ORDER) == 1

    def check(lines):
        source.write_text(text.replace(IN_ORDER, lines))
        index = Index(proofs, jasmin)
        (theory,) = index.listed("SecurityLink")
        build.prepare(index, [theory], tmp_path / "run")
        tools.check(theory, tmp_path / "run")

    return check


@needs_easycrypt
def test_adding_the_random_last_breaks_the_link(link):
    with pytest.raises(Fault, match="armv7m/isw_n2: the trace of isw does not cover"):
        link(RANDOM_LAST)


@needs_easycrypt
def test_easycrypt_itself_refuses_reordered_xors(link, monkeypatch):
    """Even when it is handed the entries that fit the original, which has the same outputs."""
    guess, guesses = entries.entries, []

    def first_guess(*arguments):
        if not guesses:
            guesses.append(guess(*arguments))
        return guesses[0]

    monkeypatch.setattr(entries, "entries", first_guess)
    link(IN_ORDER)
    with pytest.raises(Fault, match=r"(?s)EasyCrypt ended with status 1.*cannot close goals"):
        link("".join(reversed(IN_ORDER.splitlines(keepends=True))))

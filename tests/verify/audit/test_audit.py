"""The claims format, the four kinds of claim, and `maskproof audit`."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.extraction.errors import InputError
from maskproof.extraction.readers.python import trace
from maskproof.verify.audit import audit, read_claims
from maskproof.verify.audit.counts import count
from maskproof.verify.audit.run import BUILT_IN, select
from maskproof.verify.commands.cli import main

ROOT = Path(__file__).parents[3]
HEAD = 'schema = 1\n\n[[claim]]\nid = "x"\nstatement = "So."\nverdict = "holds"\n'  # 6 lines
SECURITY = 'kind = "security"\ngadget = "isw"\nproperty = "sni"\n'  # lines 7 to 9
CORRECT = 'kind = "correctness"\ngadget = "isw"\nshares = 2\n'
COUNTS = 'kind = "counts"\ngadget = "isw"\nshares = 3\n'


@pytest.fixture
def claims(tmp_path):
    def write(body, code="", head=HEAD):
        (tmp_path / "g.py").write_text(code)
        (tmp_path / "claims.toml").write_bytes((head + body).encode())
        return str(tmp_path / "claims.toml")

    return write


def outcome(file):
    (row,) = audit(file)
    return row.outcome


def test_lists_expand_and_full_adds_to_them(claims):
    body = 'shares = [2, 3]\nprobe = ["bit"]\nword = 8\nfull = { shares = [3, 4] }\n'
    file = claims(SECURITY + body)
    assert [i.id for i in read_claims(file)] == ["x:shares=2,probe=bit", "x:shares=3,probe=bit"]
    assert [i.parameters["shares"] for i in read_claims(file, full=True)] == [2, 3, 4]
    file = claims(SECURITY + "shares = 2\nfull = true\n")
    assert (len(read_claims(file)), len(read_claims(file, full=True))) == (0, 1)
    with pytest.raises(InputError, match="--full"):
        audit(file)


def test_a_file_as_users_save_it(claims):
    clean = read_claims(claims(SECURITY + "shares = [2, 3]\n"))
    saved = "\ufeff" + (HEAD + SECURITY + "shares\t=\t[2, 3]\n").replace("\n", " # é\r\n")
    assert read_claims(claims(saved, head="")) == clean


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (SECURITY + "share = 2\n", 10, "unknown key 'share' .* did you mean shares"),
        (SECURITY + 'computes = "a"\n', 10, "unknown key 'computes' in a security claim"),
        (SECURITY + "shares = [2, true]\n", 10, "whole number"),
        (SECURITY + "shares = []\n", 10, "empty"),
        (SECURITY + 'model = "glitches"\n', 10, "expected one of value"),
        (SECURITY + "[claim.full]\n\nsharse = 3\n", 12, "unknown key 'sharse' in full"),
        (SECURITY + "full = 3\n", 10, "expected a table"),
        (SECURITY + "arguments = { p = 1.5 }\n", 10, "p: expected a whole number"),
        (SECURITY + "shares = \n", 10, "not valid TOML"),
        (SECURITY + HEAD[11:] + SECURITY, 12, "earlier claim has the id"),
        (SECURITY + "[[claims]]\n", 10, "unknown key 'claims'"),
        (SECURITY + f"shares = {[2] * 200}\nword = {[2] * 200}\n", 3, "more than 10,000"),
        (SECURITY, 3, "needs a share count"),
        (SECURITY + 'shares = 3\norder = "n/2"\n', 3, "not a whole number"),
        ('kind = "security"\ngadget = "isw"\n', 3, "no 'property'"),
        ('knid = "security"\n', 7, "did you mean kind"),
        (SECURITY.replace("isw", "isv"), 3, "no built-in gadget"),
        (CORRECT, 3, "either 'computes' or 'specification'"),
        (CORRECT + 'computes = "a &"\n', 10, "not a formula"),
        (CORRECT + 'computes = "a & y"\n', 3, "unknown name 'y'"),
        (CORRECT + 'computes = ["a", "b"]\n', 3, "one integer for each"),
        (CORRECT + "computes = \"open('f', 'w')\"\n", 3, "cannot evaluate"),
        (CORRECT + 'specification = "maskproof.nothing:f"\n', 10, "no gadget or specification"),
        (COUNTS, 3, "needs a figure"),
        (COUNTS + "counts = { xors = 1 }\n", 10, "did you mean xor"),
        (COUNTS + 'counts = { and = "n^2" }\n', 10, r"powers with \*\*"),
        (COUNTS + 'counts = { and = "9**9**9" }\n', 3, "cannot evaluate"),
        ('kind = "procedure"\nprocedure = "goudarzi.trace"\n', 3, "no built-in procedure"),
        ('kind = "procedure"\nprocedure = "goudarzi.correction"\n', 3, "'shares'"),
        ('kind = "procedure"\nprocedure = "goudarzi.correction"\nshares = 3\n', 3, "cannot"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_claim_gives_its_line(claims, body, line, cause):
    file = claims(body)
    with pytest.raises(InputError, match=cause) as caught:
        audit(file)
    assert caught.value.position == (file, line)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "schema = 2"),
        (b"schema = 3", "found 3"),
        (b"schema = true", "found True"),
        (b"schema = 1", r"\[\[claim\]\]"),
        (b"schema = 1\n[claim]\nid = 'x'", r"\[\[claim\]\]"),
        (b"\xff\xfe\x00", "UTF-8"),
        (b"x = " + b"[" * 10_000, "not valid TOML"),
    ],
    ids=range(7),
)
def test_a_bad_file(tmp_path, content, cause):
    (tmp_path / "c.toml").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        audit(str(tmp_path / "c.toml"))


@settings(max_examples=150)
@given(data=st.data())
def test_any_value_under_any_key_is_read_or_refused(tmp_path_factory, data):
    keys = "id kind gadget shares order arguments full counts computes ignore verdict procedure"
    values = ["1", "-1", "1.5", '""', '"n"', "true", "[]", "[[1]]", "{}", "{a=[]}", "{shares={}}"]
    lines = (HEAD + data.draw(st.sampled_from([SECURITY, CORRECT, COUNTS]))).splitlines()
    key = data.draw(st.sampled_from(keys.split()))
    lines = [line for line in lines if not line.startswith(key + " ")]
    file = tmp_path_factory.getbasetemp() / "fuzz.toml"
    file.write_text("\n".join([*lines, f"{key} = {data.draw(st.sampled_from(values))}"]))
    try:
        assert len(read_claims(file, full=True)) == 1
    except InputError as error:
        assert error.position.file == str(file)
        assert error.position.line > 0


def test_exit_statuses(claims, capsys):
    broken = SECURITY.replace("isw", "simple_refresh") + "shares = 3\n"
    assert main(["audit", claims(broken)]) == 1
    assert "MISMATCH" in capsys.readouterr().out
    assert main(["audit", claims(broken, head=HEAD.replace("holds", "broken"))]) == 0
    slow = SECURITY + "shares = 30\n"
    assert main(["audit", claims(slow), "--timeout", "0.05"]) == 3
    both = slow + HEAD[11:].replace('"x"', '"y"') + COUNTS + "counts = { and = 1 }\n"
    assert main(["audit", claims(both), "--timeout", "0.05"]) == 1
    assert main(["audit", "no-such-claim"]) == 2


def test_json_rows(claims, capsys):
    code = "def f(a):\n    print('noise')\n    return [a[0] ^ a[1], a[0] ^ a[0]]\n"
    file = claims(SECURITY.replace("isw", "g.py:f") + 'shares = 2\nsource = "Table 1"\n', code)
    assert main(["audit", file, "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    (row,) = report["results"]
    assert report["schema"] == 1
    assert row["witness"]
    wanted = {"id": "x", "source": "Table 1", "claim": "So.", "gadget": "f", "order": 1}
    wanted |= {"expected": "holds", "verdict": "broken", "evidence": "checked", "model": "value"}
    assert {key: row[key] for key in wanted} == wanted


def test_users_text_is_not_markup(claims, capsys):
    head = HEAD.replace("So.", "[/bold] :smile: [red]x")
    assert main(["audit", claims(COUNTS + "counts = { and = 9 }\n", head=head)]) == 0
    assert "[/bold] :smile: [red]x" in capsys.readouterr().out


def test_security_claims_pass_on_their_model_and_files(claims, tmp_path):
    code = "def f(a):\n    t = a[0]\n    t = a[1]\n    return a\n"
    body = 'kind = "security"\ngadget = "g.py:f"\nproperty = "ni"\nshares = 2\n'
    rows = audit(claims(body + 'model = ["value", "transition"]\n', code))
    assert [row.outcome.verdict for row in rows] == ["holds", "broken"]
    shutil.copy(ROOT / "tests/cases/fake_refresh.sage", tmp_path)
    assert outcome(claims(SECURITY.replace("isw", "fake_refresh.sage"))).verdict == "broken"


def test_correctness_is_checked_only_when_every_run_is_made(claims):
    rows = audit(claims(CORRECT + 'computes = "a & b"\nword = [4, 5]\n'))
    assert [(r.outcome.verdict, r.outcome.evidence) for r in rows] == [
        *[("holds", "checked"), ("holds", "tested")]
    ]


def test_the_one_wrong_run_is_found_and_shown(claims):
    code = (
        "def f(a, rand):\n    rare = a[0] & a[1]\n"
        "    for _ in range(18):\n        rare &= rand()\n    return [a[0] ^ rare, a[1]]\n"
    )
    found = outcome(claims(CORRECT.replace("isw", "g.py:f") + 'computes = "a"\nword = 1\n', code))
    assert found.verdict == "broken"
    assert found.data["witness"] == {
        **{"inputs": {"a": 0}, "shares": {"a": [1, 1]}, "randoms": [1] * 18},
        **{"expected": [0], "computed": [1]},
    }


def test_samples_include_corner_secrets(claims):
    wrong_once = 'computes = "0 if a == b == 2**k - 1 else a & b"\nword = 64\n'
    assert outcome(claims(CORRECT + wrong_once)).verdict == "broken"


@pytest.mark.parametrize("word", [4, 64])
def test_a_specification_with_arithmetic_shares_a_public_input_and_two_outputs(claims, word):
    code = (
        "from maskproof.reference import gadget\n"
        "@gadget(arithmetic=('a', 'return'), public=('p',))\n"
        "def f(a, p):\n"
        "    zero = p.constant(0)\n"
        "    one = p.resize(1).lookup([1, 1], p.width)\n"
        "    return [a[0] - p, a[1]], [p.rol(0).rol(1) + one, zero]\n"
        "def plain(a, p, word):\n    return a - p, (p << 1 | p >> word - 1) + 1\n"
    )
    body = CORRECT.replace("isw", "g.py:f") + f'specification = "g.py:plain"\nword = {word}\n'
    assert outcome(claims(body, code)).verdict == "holds"
    assert outcome(claims(body, code.replace("a - p", "a ^ p"))).verdict == "broken"


@pytest.mark.parametrize(
    ("figures", "verdict"),
    [
        ('counts = { and = "n**2", xor = 12, random_bits = "k*n*(n-1)/2" }', "holds"),
        ("counts = { and = 9, xor = 13 }", "broken"),
        ('counts = { randoms = "n + 1/2" }', "broken"),
        ('counts = { operations = 9 }\nignore = ["xor"]', "holds"),
        ("at_most = { operations = 21, randoms = 4 }", "holds"),
        ("at_most = { operations = 20 }", "broken"),
    ],
)
def test_counts(claims, figures, verdict):
    assert outcome(claims(COUNTS + figures)).verdict == verdict


def test_a_not_folds_only_where_an_instruction_takes_it():
    def example(a):
        x, y = a
        shared, kept = ~x, ~y
        return [(shared & y) ^ (y | shared) ^ (~x & ~y) ^ (kept & x), kept]

    plain, folded = (count(trace(example, 2), fold_nots=fold) for fold in (False, True))
    assert [plain[kind] for kind in ("not", "and", "bic", "orn", "operations")] == [4, 3, 0, 0, 11]
    assert [folded[kind] for kind in ("not", "and", "bic", "orn", "operations")] == [2, 0, 3, 1, 9]


def test_arguments_may_be_formulas_and_gadgets(claims):
    code = "def f(a, rand, times=0, refresh=None):\n    for _ in range(times):\n"
    code += "        a = refresh(a, rand)\n    return a\n"
    body = COUNTS.replace("isw", "g.py:f") + "counts = { randoms = 6 }\n[claim.arguments]\n"
    body += 'times = { formula = "n - 1" }\n'
    body += 'refresh = [{ gadget = "isw_refresh" }, { gadget = "simple_refresh" }]\n'
    assert {row.instance.id: row.outcome.verdict for row in audit(claims(body, code))} == {
        **{"x:refresh=isw_refresh": "holds", "x:refresh=simple_refresh": "broken"}
    }


def test_built_in_ids_are_unique_and_patterns_select():
    ids = [instance.id for instance in select("", full=True)]
    assert len(set(ids)) == len(ids)
    assert {i.claim.id for i in select("GOUDARZI-BBP*-NI", full=False)} >= {"goudarzi-bbp-ni"}
    assert all("Salomon" in i.claim.paper for i in select("salomon and levi", full=False))


@pytest.mark.parametrize("name", ["core", "goudarzi", "salomon"])
def test_built_in_claims_get_their_recorded_verdicts(name):
    rows = audit(str(BUILT_IN / f"{name}.toml"))
    assert [row.instance.id for row in rows if not row.agrees] == []
    assert all(row.instance.claim.repair for row in rows if row.outcome.verdict == "broken")


def test_a_note_on_how_the_gadget_was_read_is_shown_once(claims, capsys):
    body = 'kind = "security"\ngadget = "g.py:f"\nproperty = ["ni", "pini"]\nshares = 2\n'
    assert main(["audit", claims(body, "def f(a, r):\n    return a\n")]) == 0
    assert capsys.readouterr().err.count("r is read as the shares of a secret") == 1


def test_the_whole_audit_lists_only_findings_and_surprises(monkeypatch, capsys):
    ids = "isw-sni:shares=2", "isw-pini:shares=3", "biryukov-add-cost", "dom-glitch-pini"
    holding, ours, finding, other = (select(each, full=False)[0] for each in ids)
    surprise = replace(other, claim=replace(other.claim, verdict="holds"))
    chosen = [holding, ours, surprise, finding]
    monkeypatch.setattr("maskproof.verify.commands.audit.select", lambda *_, **__: chosen)
    assert main(["audit"]) == 1
    brief = capsys.readouterr().out
    assert f"broken   {finding.claim.id}  {finding.claim.statement}" in brief
    assert "MISMATCH" in brief and f"Witness for {surprise.id}" in brief
    assert "4 instances" in brief and "Lemmas proved in EasyCrypt" in brief
    assert main(["audit", "--all"]) == 1
    whole = capsys.readouterr().out
    for name in holding.claim.id, ours.claim.id, "isw_n2_correct":
        assert name in whole and name not in brief

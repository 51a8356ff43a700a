import cProfile
import json
import sys

import pytest

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.extraction.readers.python import trace
from maskproof.reference.aes_sbox import aes_sbox_refreshed
from maskproof.reference.faulty.aes_sbox import flawed_exp254
from maskproof.reference.multiplication import bbp, bcpz, isw, pini1
from maskproof.reference.refresh import bdf_refresh, hpc_refresh, isw_refresh, simple_refresh
from maskproof.reference.sharewise import rol, xor
from maskproof.verify.check import PROPERTIES, check, check_circuit, routes
from maskproof.verify.claims import chains
from maskproof.verify.commands.cli import main
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.methods import Question, flat
from maskproof.verify.methods.composed import Attempt, facts
from tests.support.compositions import refresh_with, twist

LIMITS = Limits(None, 1024, 1, None, 0.0)


def composed(function, shares, property="probing", word=1, **question):
    circuit = trace(function, shares, word, variables=question.get("model") == "transition")
    return check_circuit(circuit, property, method="composition", **question)


def mv_chain(shares, links, simple, statement="", sign=":="):
    """The text of a chain like `chains.chain`, with `statement` after its first refresh."""
    last = shares - 1
    pairs = [(i, j) for i in range(shares) for j in range(i + 1, shares)]

    def procedure(name, inputs, used, body):
        randoms = ", ".join(f"r{i}_{j}" for i, j in used)
        head = f"inputs: {inputs}\noutputs: c[0:{last}]\nrandoms: {randoms};"
        return f"proc {name}:\n{head}\n{''.join(body)}end\n"

    def masked(used, cross=""):
        for i, j in used:
            yield f"c[{i}] {sign} c[{i}] + r{i}_{j};\n"
            yield f"t {sign} r{i}_{j}{cross.format(i=i, j=j)};\nc[{j}] {sign} c[{j}] + t;\n"

    used, a = pairs[:last] if simple else pairs, f"a[0:{last}]"
    products = masked(pairs, " + a[{i}] * b[{j}] + a[{j}] * b[{i}]")
    calls = (
        f"y = Refresh(x);\n{statement * (k == 0)}z = Mult(y, x);\nx := z;\n" for k in range(links)
    )
    return (
        procedure("Refresh", a, used, [f"c {sign} a;\n", *masked(used)])
        + procedure("Mult", f"{a}, b[0:{last}]", pairs, [f"c {sign} a * b;\n", *products])
        + f"proc Chain:\ninputs: {a}\noutputs: z[0:{last}]\nshares: x[0:{last}], y[0:{last}];\n"
        + f"x := a;\n{''.join(calls)}end\nnoglitch SNI Chain\nnoglitch Probing Chain\n"
    )


def saved(tmp_path, text):
    (tmp_path / "chain.mv").write_text(text)
    return tmp_path / "chain.mv"


def test_nested_calls_leave_boundaries():
    [sbox] = load("aes_sbox_refreshed", shares=3).circuit.boundaries[:1]
    names = [inner.name for inner in sbox.inner]
    assert (sbox.name, names[:3]) == (
        "sec_exp254_refreshed",
        ["sec_power", "isw_refresh", "sec_mult"],
    )
    assert sbox.inner[1].position.file == "maskproof/reference/aes_sbox.py"


class Box:
    def __init__(self, shares):
        self.shares = shares


@pytest.mark.parametrize("variables", [False, True])
def test_sharings_in_arguments_and_objects(variables):
    def refresh(x, rand):
        r = rand()
        x[0] ^= r
        x[1] ^= r

    def wrapped(x, rand):
        r = rand()
        return {"result": Box((x[0] ^ r, x[1] ^ r))}

    def both(x, rand):
        refresh(x, rand)
        return wrapped(x, rand)["result"].shares

    hooks = sys.gettrace(), sys.getprofile()
    circuit = trace(both, 2, variables=variables)
    assert [boundary.name for boundary in circuit.boundaries] == ["refresh", "wrapped"]
    assert (sys.gettrace(), sys.getprofile()) == hooks


def test_boundaries_under_a_profiler():
    circuit = cProfile.Profile().runcall(load, "refresh_multiply", shares=2).circuit
    assert [boundary.name for boundary in circuit.boundaries] == ["isw_refresh", "isw"]


def test_deep_recursion():
    def nested(x, rand, depth=300):
        x = nested(x, rand, depth - 1) if depth else x
        return isw(isw_refresh(x, rand), x, rand)

    assert composed(nested, 3).verdict == "holds"


@pytest.mark.parametrize(
    "shares", [2, 3, *(pytest.param(n, marks=pytest.mark.full) for n in (4, 8))]
)
@pytest.mark.parametrize("cipher", ["aes128", "ascon_p12"])
def test_whole_ciphers(cipher, shares):
    results = check(cipher, shares=shares)
    assert [result.verdict for result in results] == ["holds"] * 4
    assert shares == 2 or {result.method for result in results} == {"composition"}


def test_each_distinct_gadget_is_searched_once(monkeypatch):
    searches = []
    monkeypatch.setattr(
        facts.flat, "decide", lambda *q, real=flat.decide: searches.append(q) or real(*q)
    )
    counts = []
    for gadgets in 4, 400:
        facts._verdicts.cache_clear()
        circuit = trace(chains.chain, 3, 1, arguments={"gadgets": gadgets})
        assert check_circuit(circuit, "probing", method="composition").verdict == "holds"
        counts.append(len(searches))
    assert counts[1] == 2 * counts[0] > 0


def test_gadgets_are_told_apart_by_their_gates():
    def link(x, rand, refresh):
        return refresh(x, rand)

    def two_links(x, rand):
        for refresh in isw_refresh, simple_refresh:
            x = isw(link(x, rand, refresh), x, rand)
        return x

    assert composed(two_links, 3).verdict == "broken"


@pytest.mark.parametrize("sign", [":=", "="])
@pytest.mark.parametrize(("simple", "verdict"), [(False, "holds"), (True, "broken")])
def test_a_long_chain_from_mv(tmp_path, simple, verdict, sign):
    results = check(saved(tmp_path, mv_chain(6, 200, simple, sign=sign)))
    assert [(r.verdict, r.method) for r in results] == [(verdict, "composition")] * 2


@pytest.mark.parametrize(("name", "verdict"), [("chain", "holds"), ("flawed_chain", "broken")])
def test_a_long_chain_from_python(name, verdict, capsys):
    status = main(["check", f"{chains.__file__}:{name}", "--shares", "6", "--json"])
    rows = json.loads(capsys.readouterr().out)["results"]
    assert status == (verdict == "broken")
    assert [(row["verdict"], row["method"]) for row in rows] == [(verdict, "composition")] * 4
    assert all(bool(row["witness"]) == (verdict == "broken") for row in rows)


@pytest.mark.parametrize("property", PROPERTIES)
def test_a_flaw_at_the_end_is_confirmed_from_the_inputs(property):
    circuit = trace(chains.chain, 4, arguments={"gadgets": 100, "sound": 98})
    witness = check_circuit(circuit, property).witness
    assert witness.circuit is circuit
    assert min(probe.value for probe in witness.probes) > 0.95 * len(circuit.gates)
    assert {d.source for d in witness.distinctions} <= {*circuit.inputs[0].values}


@pytest.mark.parametrize("flawed", [1, pytest.param(25, marks=pytest.mark.full)])
def test_the_x254_flaw_in_one_sbox_of_aes(flawed):
    numbers = iter(range(1, 201))

    def sbox(x, rand):
        return (flawed_exp254 if next(numbers) == flawed else aes_sbox_refreshed)(x, rand)

    witness = check_circuit(
        load("aes128", shares=3, arguments={"sbox": sbox}).circuit, "probing"
    ).witness
    files = {probe.position.file.rpartition("/")[2] for probe in witness.probes}
    assert files == {"refresh.py", "field.py"}


def shared_random(x, y, rand):
    r = rand()
    return isw(refresh_with(x, r), refresh_with(x, r), rand)


def escaped_value(x, y, rand):
    spilt = []

    def refresh():
        spilt.append(rand())
        return refresh_with(x, spilt[0])

    c = refresh()
    return isw([c[0] ^ spilt[0], c[1]], x, rand)


def same_sharing_twice(x, y, rand):
    z = isw(x, y, rand)
    return isw(z, z, rand)


def permuted_shares(x, y, rand):
    z = isw(x, y, rand)
    return xor(z, z[::-1])


@pytest.mark.parametrize(
    "flaw", [shared_random, escaped_value, same_sharing_twice, permuted_shares]
)
def test_what_boundaries_could_hide(flaw):
    assert composed(flaw, 2).verdict == "broken"


def test_randoms_may_be_drawn_by_the_caller():
    def drawn_outside(x, rand):
        for _ in range(3):
            x = isw(refresh_with(x, rand()), x, rand)
        return x

    assert composed(drawn_outside, 2, "sni").verdict == "holds"


def test_an_ni_gadget_may_change_the_index():
    def apart(x, y, rand):
        z = twist(x, rand)
        return xor(z, rol(z, 1), y)

    def together(x, y, rand):
        return xor(twist(x, rand), x)

    assert [composed(f, 3, "ni", word=2).verdict for f in (apart, together)] == ["holds", "broken"]


def test_permuted_outputs_are_ni_but_not_pini():
    def swapped(x, y, rand):
        return [pini1(x, y, rand), xor(x, y)[::-1]]

    assert [composed(swapped, 3, p).verdict for p in ("ni", "pini")] == ["holds", "broken"]


@pytest.mark.parametrize(
    ("statement", "model", "verdict"),
    [
        ("", "value", "holds"),
        ("leak both(x[0], y[0]);\n", "value", "holds"),
        ("leak both(y[0], y[1]);\n", "value", "broken"),
        ("u := y[0];\nu := y[1];\n", "value", "holds"),
        ("u := y[0];\nu := y[1];\n", "transition", "broken"),
    ],
)
def test_leaks_and_overwrites_between_gadgets(tmp_path, statement, model, verdict):
    circuit = load(str(saved(tmp_path, mv_chain(2, 1, False, statement)))).circuit
    for method in ("flat", "composition"):
        assert check_circuit(circuit, "probing", model=model, method=method).verdict == verdict


@pytest.mark.parametrize("refresh", [isw_refresh, hpc_refresh, bdf_refresh])
@pytest.mark.parametrize("multiply", [isw, bbp, bcpz, pini1])
def test_mixed_gadgets(multiply, refresh):
    def rounds(x, y, rand):
        for _ in range(3):
            z = refresh(multiply(refresh(x, rand), y, rand), rand)
            x, y = xor(y, z, rol(z, 1)), x
        return x

    assert composed(rounds, 4, "ni", word=2).verdict == "holds"


def test_a_call_is_decided_whole_where_its_parts_fail():
    def cancelling(x, y, rand):
        return isw(x, xor(xor(x, y), x), rand)

    def twice(x, y, rand):
        return cancelling(cancelling(x, y, rand), y, rand)

    assert composed(twice, 3, "sni").verdict == "holds"


def test_products_that_are_only_insecure_together():
    result = composed(chains.three_products, 5)
    assert (result.verdict, len(result.witness.probes)) == ("broken", 4)


@pytest.mark.parametrize("refresh", [isw_refresh, hpc_refresh])
def test_the_tight_test_needs_few_refreshes(refresh):
    def mended(x, y, z, rand):
        both = xor(x, y)
        return [isw(x, refresh(y, rand), rand), isw(both, xor(y, z), rand), isw(z, both, rand)]

    assert [composed(mended, 5, p).verdict for p in ("probing", "ni")] == ["holds", "broken"]


@pytest.mark.parametrize(("probe", "verdict"), [("bit", "holds"), ("word", "broken")])
def test_rotated_copies_depend_on_each_other_for_word_probes(probe, verdict):
    assert composed(chains.simon_without_refresh, 3, word=32, probe=probe).verdict == verdict


def test_halves_of_a_word_are_independent():
    def halves(x, rand):
        return isw([s & 0x0F for s in x], [s >> 4 for s in x], rand)

    def overlapping(x, rand):
        return isw([s & 0x0F for s in x], [s >> 3 for s in x], rand)

    assert [composed(f, 4, word=8).verdict for f in (halves, overlapping)] == ["holds", "broken"]


def test_unknown_has_the_place_and_the_reason(monkeypatch):
    def zeroed(x, rand):
        x = isw(x, [s & 0 for s in x], rand)
        return chains.flawed_chain(x, rand)  # insecure, but for the secret being zero

    monkeypatch.setattr(routes, "FLAT_STEPS", 1)
    result = check_circuit(trace(zeroed, 4, 1), "probing")
    assert (result.verdict, result.method) == ("unknown", "composition")
    assert "one probe in isw at maskproof/verify/claims/chains.py:" in result.reason
    assert f"two shares of the output of isw at {__file__}:" in result.reason
    assert "flat search: the default budget of work" in result.reason


def test_small_circuits_stay_flat():
    assert check("flawed_exp254", "probing", shares=3)[0].method == "flat"
    assert check("isw", "sni", shares=4)[0].method == "flat"


def test_the_method_can_be_forced(capsys):
    assert main(["check", "refresh_multiply", "--shares", "2", "--method", "composition"]) == 0
    assert capsys.readouterr().out.count("s, by composition)") == 4


def test_a_flaw_inside_a_large_call_is_not_lost_in_it():
    def rounds(x, rand):
        x = chains.chain(x, rand, 100)
        r = rand()
        return isw(refresh_with(x, r), refresh_with(x, r), rand)

    assert composed(lambda x, rand: rounds(x, rand), 2).verdict == "broken"


def test_an_unknown_method():
    with pytest.raises(InputError, match="choose from flat, composition"):
        check_circuit(load("isw", shares=2).circuit, "ni", method="magic")


def test_the_tight_test_wants_one_map_on_all_shares_of_a_simulated_output():
    def circuit(skewed):
        def gadget(x, y, rand):
            fresh = hpc_refresh(x, rand)
            turned = [fresh[0].rol(1), *fresh[1:]] if skewed else rol(fresh, 1)
            renewed = isw_refresh(turned, rand)
            return isw(xor(renewed, y), renewed, rand)

        return gadget

    assert composed(circuit(False), 4, word=2).verdict == "holds"
    # The sum of these shares is no function of the secrets, which the argument needs.
    attempt = Attempt(Question(trace(circuit(True), 4, 2), "probing", 3, "value", "word", LIMITS))
    with pytest.raises(LimitHit, match="do not compose"):
        attempt.prove()


def test_a_derivation_does_not_list_unused_randoms():
    def wasteful(a, b, rand):
        for _ in range(5):
            rand()
        return isw(a, b, rand)

    result = check_circuit(trace(wasteful, 4), "sni", method="composition")
    _, only = result.derivation.lines()
    assert only.startswith("  SNI by its pairs: ")

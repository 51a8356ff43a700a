"""What `compose` reads, prints and writes."""

import json
import random
import re
import subprocess
from xml.etree import ElementTree

import pytest

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.extraction.tools import Fault, Unavailable
from maskproof.reference.field import multiply
from maskproof.verify.check import check
from maskproof.verify.commands.cli import main
from maskproof.verify.compose import compose
from maskproof.verify.compose.compiled import compile_and_compare
from maskproof.verify.compose.composition import TARGETS
from maskproof.verify.peers import find_maskverif
from tests.support.machines import hide, needs_jasminc


def simon(x, y, k):
    return y ^ (x.rol(1) & x.rol(3)) ^ x.rol(2) ^ k, x


def chi(a, b, c):
    return [a ^ (~b & c), b ^ (~c & a) ^ 1, (c | a) & 5]


def cube(x):
    return multiply(multiply(x, x), x)


def everything(x, y):
    modulus = 1 << x.width | 0x1B
    nibble = multiply(x.resize(4), (y >> x.width - 5).resize(4)) ^ 3
    return x.gf_mul(y.rol(13), modulus) | 0x55, nibble, ~x.gf_mul(77, modulus) << 3, x, x, y ^ y


def names(xor, isw, v0, ключ, proc, s, gadget):
    return (xor & isw ^ v0 ^ ключ) & proc.rol(1) ^ (s & gadget)


CASES = {
    "simon": (simon, 3, 8, "ni"),
    "chi": (chi, 3, 32, "sni"),
    "chi on 3 bits": (chi, 2, 3, "pini"),
    "cube": (cube, 3, 4, "probing"),
    "everything": (everything, 2, 8, "probing"),
    "everything on 40 bits": (everything, 2, 40, "ni"),
    "two limbs": (simon, 2, 48, "probing"),
    "names": (names, 2, 2, "probing"),
    "identity": (lambda x: x, 2, 64, "probing"),
    "ascon": ("ascon_sbox", 3, 64, "probing"),
}


@pytest.fixture(
    scope="module",
    params=[pytest.param(case, marks=[pytest.mark.full] * ("40" in case)) for case in CASES],
)
def masked(request):
    function, shares, word, property = CASES[request.param]
    return compose(function, shares=shares, word=word, property=property)


def test_the_python_file_is_the_circuit_that_was_checked(masked, tmp_path):
    python = masked.write(tmp_path)[0]
    assert load(f"{python}:{masked.name}").circuit.gates == masked.check.circuit.gates
    assert masked.check.verdict == "holds"


def test_the_mv_file_gives_the_same_shares(masked, tmp_path):
    ours, theirs = masked.check.circuit, load(str(masked.write(tmp_path)[1])).circuit

    def bits(circuit, ports):
        """The shares' bits, in an order that is the same whether or not words are split."""
        return [
            (value, bit)
            for port in ports
            for bit in range(circuit.gates[port.values[0]].width)
            for value in port.values
        ]

    def run(circuit, seed):
        drawn = [(r, bit) for r in circuit.randoms for bit in range(circuit.gates[r].width)]
        generator, sources = random.Random(seed), dict.fromkeys(circuit.names, 0)
        for value, bit in bits(circuit, circuit.inputs) + drawn:
            sources[value] |= generator.getrandbits(1) << bit
        values = circuit.evaluate(sources)
        return [values[value] >> bit & 1 for value, bit in bits(circuit, circuit.outputs)]

    for seed in range(4):
        assert run(ours, seed) == run(theirs, seed)


def test_the_mv_file_keeps_word_probes(tmp_path):
    path = compose(lambda x: x & x.rol(1), shares=2, word=2, strategy="sni").write(tmp_path)[1]
    assert [result.verdict for result in check(path)] == ["holds"]
    refresh = re.compile(r"r_(\d)_\d+(?=;)")  # each bit of the refresh's random, where it is added
    path.write_text(refresh.sub("(0d0 : w1)", path.read_text().replace(";\n\n", " ;\n\n")))
    assert [result.verdict for result in check(path)] == ["broken"]


@pytest.mark.skipif(not find_maskverif(), reason="maskVerif is not installed")
@pytest.mark.parametrize("case", ["chi", "chi on 3 bits", "cube", "names", "identity", "ascon"])
def test_maskverif_proves_the_mv_file(case):
    function, shares, word, _ = CASES[case]
    text = compose(function, shares=shares, word=word).mv()
    run = subprocess.run(
        [find_maskverif()], input=text, text=True, capture_output=True, timeout=120
    )
    assert run.returncode == 0 and "t-threshold secure" in run.stdout
    assert "Cannot check" not in run.stderr


def run_compiled(masked, target):
    try:
        masked.test_jasmin(target)
    except Unavailable as reason:
        pytest.skip(str(reason))


@needs_jasminc
@pytest.mark.parametrize("target", TARGETS)
def test_the_jasmin_gives_the_same_shares(masked, target):
    run_compiled(masked, target)
    wrong = masked.jasmin(target).replace("c[1] =", "c[0] =")
    with pytest.raises(Fault):
        compile_and_compare(wrong, target, masked.name, masked.check.circuit)


@needs_jasminc
@pytest.mark.parametrize(
    ("name", "shares", "word"),
    [
        ("aes_sbox", 2, 8),
        ("aes_sbox_bitsliced", 4, 32),
        pytest.param("aes_sbox", 8, 8, marks=pytest.mark.full),
        pytest.param("aes_sbox_bitsliced", 32, 64, marks=pytest.mark.full),
    ],
)
def test_the_aes_sbox_compiles(name, shares, word):
    masked = compose(name, shares=shares, word=word, strategy="sni")
    for target in TARGETS:
        run_compiled(masked, target)
    assert masked.check.verdict == "holds"


@needs_jasminc
def test_buffers_and_stacks_past_the_reach_of_an_arm_load():
    def many(x, y):
        values = [x ^ y.rol(k) for k in range(40)]
        return [*values, x & x.rol(1)]

    masked = compose(many, shares=16, word=64, strategy="sni", property="pini")
    assert masked.refreshes == 1
    run_compiled(masked, "armv7m")


def test_the_drawing_has_every_gadget(masked):
    svg = ElementTree.fromstring(masked.svg())
    labels = [each.text for each in svg.iterfind("{*}g/{*}text")]
    assert sum("refresh" in label for label in labels) == masked.refreshes
    assert labels[: len(masked.check.circuit.inputs)] == [
        port.name for port in masked.check.circuit.inputs
    ]
    for name, times in masked.multiplications.items():
        assert sum(f"{name} (" in label for label in labels) == times


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hide(monkeypatch, "jasminc")
    text = "# größe\r\ndef größe(x, y, k=1):\r\n\tprint('hi')\r\n\treturn x & y.rol(k) & x\r\n"
    (tmp_path / "mine.py").write_bytes(text.encode("utf-8-sig"))
    return tmp_path


def test_the_command_prints_json_and_writes_five_files(folder, capsys):
    words = ["compose", "mine.py:größe", "--shares", "3", "--json", "--variant", "plain"]
    assert main([*words, "-o", "out"]) == 0
    printed = json.loads(capsys.readouterr().out)
    (result,) = printed["results"]
    assert (printed["schema"], result["file"], result["verdict"]) == (1, "mine.py", "holds")
    assert result["optimal"] and result["cost"] == result["operations"] + 10 * result["randoms"]
    assert sorted(folder / name for name in result["files"]) == sorted((folder / "out").iterdir())
    assert len(result["files"]) == 5 and result["jasmin"]["avx2"]["evidence"] is None
    assert main(["check", "out/größe_n3.py:größe_n3", "--property", "probing"]) == 0


def test_code_that_is_not_hardened_is_written_only_on_request(folder, capsys):
    assert main(["compose", "mine.py:größe", "--shares", "2", "-o", "out"]) == 0
    assert "--variant plain" in capsys.readouterr().out
    assert sorted(file.suffix for file in (folder / "out").iterdir()) == [".mv", ".py", ".svg"]


def test_nothing_is_overwritten_without_force(folder, capsys):
    words = ["compose", "mine.py:größe", "--shares", "2", "-o", "out"]
    assert main(words) == main(words) == 0
    mine = folder / "out" / "größe_n2.mv"
    mine.write_text("mine")
    (folder / "out" / "größe_n2.py").unlink()
    assert main(words) == 2 and "--force" in capsys.readouterr().err
    assert mine.read_text() == "mine" and len(list(mine.parent.iterdir())) == 2
    assert main([*words, "--force"]) == 0 and mine.read_text() != "mine"
    assert main([*words[:-1], "mine.py"]) == 2


def test_an_undecided_recheck_is_status_3(folder, capsys):
    assert main(["compose", "aes_sbox", "--shares", "4", "--timeout", "1e-9"]) == 3
    assert "not known (the timeout" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("def f(x, y):\n z = x ^ y\n return z + x", 3, "integer addition"),
        ("def f(x):\n return -x", 2, "integer subtraction"),
        ("def f(x):\n return x.resize(1).lookup([1, 0])", 2, "table look-up"),
        ("def f(x, y):\n if x:\n  return y", 2, "branch"),
        ("def f(x):\n try: bool(x)\n except Exception: pass\n return x", 2, "branch"),
        ("def f(x, y):\n return x * y", 2, "gf_mul"),
        ("def f(x, y):\n return x << y", 2, "shift distance"),
        ("def f(x):\n return x[0]", 2, "each parameter gets one word"),
        ("def f(x):\n pass", 1, "gave None"),
        ("def f(x):\n return x, x.constant(3)", 1, "result 1 of f is a constant"),
        ("def f(x, rand):\n return x", 1, "unmasked"),
        ("def f(*x):\n return x", 1, "a parameter of its own"),
        ("def f():\n return 1", 1, "no parameter"),
        ("def f(x):\n return x ^", 2, "SyntaxError"),
        ("def f(x, calls=[]):\n calls.append(0)\n return x ^ len(calls)", 1, "same steps"),
        ("def f(x):\n for _ in range(6000): x = ~x\n return x", 1, "at most 5,000"),
    ],
)
def test_bad_functions(folder, capsys, source, line, cause):
    (folder / "bad.py").write_text(source)
    assert main(["compose", "bad.py:f", "--shares", "2", "-o", "out"]) == 2
    said = capsys.readouterr().err
    assert f"bad.py:{line}: " in said and cause in said and not (folder / "out").exists()


@pytest.mark.parametrize(
    ("function", "options", "cause"),
    [
        ("ascon_box", {}, "did you mean ascon_sbox"),
        ("x.mv", {}, "x.py:FUNCTION"),
        ("missing.py:f", {}, "cannot read"),
        ("aes_sbox", {"word": 32}, "8 bits"),
        (chi, {"shares": 1}, "2 to 32 shares"),
        (chi, {"shares": 33}, "2 to 32 shares"),
        (chi, {"word": 65}, "1 to 64 bits"),
        (chi, {"random_cost": -1}, "from 0"),
        (chi, {"random_cost": float("nan")}, "from 0"),
        (chi, {"timeout": 0}, "positive"),
        (chi, {"property": "secure"}, "no property"),
        (chi, {"strategy": "best"}, "no strategy"),
    ],
)
def test_bad_requests(function, options, cause):
    with pytest.raises(InputError, match=cause):
        compose(function, **{"shares": 2} | options)

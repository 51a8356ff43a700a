"""Naming a gadget: files and built-in names."""

import json
import re
import sys
from pathlib import Path

import pytest

from maskproof.extraction.errors import InputError
from maskproof.extraction.load import load
from maskproof.verify.claims import pieces
from maskproof.verify.commands.cli import main

CASES = Path(__file__).parents[1] / "cases"
GADGET = "def f(a, rand):\n    r = rand()\n    return [a[0] ^ r, a[1] ^ r]\n"


def write(folder, text, name="g.py"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return str(folder / name)


def test_a_file_as_users_save_it(tmp_path):
    clean = load(write(tmp_path, GADGET) + ":f", shares=2).circuit
    saved = "\ufeff" + GADGET.replace("    ", "\t").replace("\n", "  # é\r\n")
    other = load(write(tmp_path / "dossier: é", saved, "mon g.py") + ":f", shares=2).circuit
    assert other.gates == clean.gates
    assert [w.position.line for w in other.wires] == [w.position.line for w in clean.wires]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\ndef f(a:\n", 2, "SyntaxError"),
        ("x = 1\n  y = 2\n", 2, "IndentationError"),
        ("\n\nimport no_such_module\n", 3, "ModuleNotFoundError"),
        ("import sys\nsys.exit(0)\n", 2, "SystemExit"),
        ("def f(a):\n    return a[5]\n", 2, "IndexError"),
        ("def f(a):\n    raise SystemExit\n", 2, "SystemExit"),
        ("def f(a):\n    return f(a)\n", 2, "RecursionError"),
        ("import json\ndef f(a):\n    json.loads('')\n", 3, "JSONDecodeError"),
        (
            "from maskproof.reference.multiplication import isw\nf = lambda a: isw(a, a, 0)",
            2,
            "int",
        ),
        ("def g(a): pass\n", 0, "no function 'f'; it defines g"),
        ("", 0, "it defines none"),
        (b"\x00\xff\xfe", 0, "null bytes"),
    ],
)
def test_a_failing_file_gives_its_line(tmp_path, text, line, cause):
    file = write(tmp_path, text)
    with pytest.raises(InputError, match=cause) as caught:
        load(file + ":f", shares=2)
    assert caught.value.position == (file, line)


def test_prints_go_to_standard_error_and_main_does_not_run(tmp_path, capsys):
    text = "print('one')\ndef f(a):\n    print('two', a)\n    return a\n"
    load(write(tmp_path, text + "if __name__ == '__main__':\n    1 / 0\n") + ":f", shares=1)
    assert capsys.readouterr() == ("", "one\ntwo [<32-bit word a0>]\n")


def test_neighbours_are_imported_afresh_and_leave_nothing(tmp_path):
    path = list(sys.path)
    for turn in (1, 2):
        folder = tmp_path / str(turn)
        write(folder, f"TURN = {turn}\n", "neighbour.py")
        text = "def f(a):\n    import neighbour\n    return [a[0].rol(neighbour.TURN)]\n"
        assert load(write(folder, text) + ":f", shares=1).circuit.gates[-1].parameter == turn
        assert sorted(file.name for file in folder.iterdir()) == ["g.py", "neighbour.py"]
    assert sys.path == path
    assert "neighbour" not in sys.modules


@pytest.mark.parametrize(
    ("target", "options", "cause"),
    [
        ("isw_refesh", {}, "did you mean isw_refresh"),
        ("ISW", {}, "did you mean isw"),
        ("x.o", {}, "x.o: cannot read"),
        ("x.toml", {}, "goes to `maskproof audit`"),
        ("x.txt", {}, "unknown kind of input"),
        ("", {}, "unknown kind of input"),
        ("missing.py:f", {}, "missing.py: cannot read"),
        (str(CASES / "dom_7.mv"), {"shares": 3}, "has 7 shares, not 3"),
        (str(CASES / "with_not.sage"), {"word": 8}, "1-bit words, not 8-bit"),
    ],
)
def test_bad_targets(target, options, cause):
    with pytest.raises(InputError, match=cause):
        load(target, **options)


@pytest.mark.parametrize("word", [1, 32])
def test_a_mask_from_another_generator_is_not_taken_for_a_constant(tmp_path, word):
    text = "import itertools\nc = itertools.count()\ndef f(a):\n r = {}\n return [s ^ r for s in a]"
    assert not load(write(tmp_path, text.format(1)) + ":f", shares=2, word=word).notes
    file = write(tmp_path, text.format("next(c) % 2"))
    with pytest.raises(InputError, match=r"g\.py:3: f uses different constants on each run"):
        load(file + ":f", shares=2, word=word)


def drawing(folder, prelude, draw):
    """Load a gadget that calls `rand`, and whose circuit is the same whatever else it draws."""
    imports = "import functools, os, random, secrets, threading, time, uuid\n"
    text = f"{imports}{prelude}\n{GADGET}".replace("    r =", f"    {draw}\n    r =")
    return load(write(folder, text) + ":f", shares=2)


@pytest.mark.parametrize(
    ("prelude", "draw"),
    [
        ("", "random.random()"),
        ("", "random.choice([1])"),
        ("from random import getrandbits as bits", "bits(1)"),
        ("", "list(map(random.getrandbits, [1]))"),
        ("", "random.Random()"),
        ("", "random.SystemRandom().random()"),
        ("own = random.Random(1)", "own.shuffle([1, 2])"),
        ("bits = functools.partial(random.Random(1).getrandbits, 1)", "bits()"),
        ("", "secrets.randbits(1)"),
        ("", "os.urandom(1)"),
        ("", "os.getrandom(1)"),
        ("byte = functools.partial(os.urandom, 1)", "byte()"),
        ("", "uuid.uuid4()"),
        ("", "with open('/dev/urandom', 'rb') as device: device.read(1)"),
        ("", "time.time_ns()"),
        ("", "t = threading.Thread(target=secrets.token_bytes); t.start(); t.join()"),
        ("import numpy as np", "np.random.randint(2)"),
        ("import numpy as np", "np.random.default_rng().integers(2)"),
        ("import numpy as np\nclass C: g = np.random.default_rng(1)", "C.g.permutation(2)"),
        ("import numpy as np\nown = np.random.RandomState(1)", "own.rand()"),
        ("mask = random.Random(time.time()).getrandbits(1)", "pass"),
        ("mask = secrets.randbits(1)", "pass"),
        ("order = random.sample(range(3), 3)", "pass"),
        ("import numpy as np\norder = np.random.permutation(3)", "pass"),
        ("import numpy as np\norder = np.random.default_rng().permutation(3)", "pass"),
    ],
)
def test_randomness_beside_rand_is_refused(tmp_path, prelude, draw):
    with pytest.raises(InputError, match=r"g\.py.*: this code draws from .* parameter rand"):
        drawing(tmp_path, prelude, draw)
    assert sys.getprofile() is None


@pytest.mark.parametrize(
    ("prelude", "draw"),
    [
        ("table = random.Random(1).sample(range(4), 4)", "table[0]"),
        ("random.seed(1); table = random.sample(range(4), 4)", "table[0]"),
        ("import numpy as np\ntable = np.random.default_rng(1).permutation(4)", "np.sum(table)"),
        ("", "random.Random(1).shuffle([1, 2])"),
        ("import logging", "logging.getLogger('g').error('traced')"),
        ("if __name__ == '__main__': secrets.randbits(1)", "pass"),
    ],
)
def test_what_is_the_same_on_every_run_is_no_draw(tmp_path, prelude, draw):
    assert len(drawing(tmp_path, prelude, draw).circuit.randoms) == 1


def test_a_list_of_randoms_is_not_taken_for_a_secret_in_silence(tmp_path):
    file = write(tmp_path, "def f(a, r):\n    return [a[0] ^ r[0], a[1] ^ r[0]]\n")
    (note,) = load(file + ":f", shares=2).notes
    assert "g.py:1: r is read as the shares of a secret" in note


def test_a_gadget_of_the_built_in_claims_hides_the_install_path():
    circuit = load(f"{Path(pieces.__file__).resolve()}:and_xor_first", shares=2).circuit
    assert circuit.position.file == "maskproof/verify/claims/pieces.py"


def test_a_python_file_needs_a_function(tmp_path):
    with pytest.raises(InputError, match="FUNCTION; it defines f"):
        load(write(tmp_path, GADGET), shares=2)


def test_a_file_may_be_given_its_own_share_count():
    assert load(str(CASES / "dom_7.mv"), shares=7).circuit.shares == 7


def test_list(capsys):
    assert main(["list", "--json"]) == 0
    gadgets = {entry["name"]: entry for entry in json.loads(capsys.readouterr().out)["gadgets"]}
    assert (gadgets["bbp"]["shares"], gadgets["bbp"]["faulty"]) == ("2, 4, 6, 8, 10, ...", False)
    assert gadgets["faulty_bbp_printed"]["faulty"]
    assert main(["list"]) == 0
    assert set(gadgets) <= set(capsys.readouterr().out.split())


def test_the_example_in_the_manual(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/inputs.md").read_text()
    write(tmp_path, re.search(r"```python\n(.*?)```", manual, re.S)[1], "mine.py")
    command, target, *options = re.search(r"^maskproof (check .*)", manual, re.M)[1].split()
    assert main([command, str(tmp_path / target), *options]) == 0

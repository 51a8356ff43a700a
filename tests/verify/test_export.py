"""An export computes the same function, and offers the same observations, as its source."""

import random
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from maskproof.extraction.circuit import Circuit, Port, Wire
from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.load import load
from maskproof.extraction.writers.mv import OPTIONS, write_mv
from maskproof.extraction.writers.sage import write_sage
from maskproof.reference import catalog
from maskproof.reference.ops import Op, compute
from maskproof.verify import peers
from maskproof.verify.check import PROPERTIES, ReadingNote, check_circuit
from maskproof.verify.commands.cli import main
from maskproof.verify.export import export
from tests.support.programs import program

CASES = Path(__file__).parents[1] / "cases"
HERE = Position("here")
STABLE = (Op.SHARE, Op.RANDOM, Op.PUBLIC, Op.REGISTER)
GADGETS = ["isw", "dom", "hpc2", "pini1", "isw_refresh", "biryukov_and", "biryukov_or"]
HEAD = "proc G: inputs: a[0:1], b[0:1] outputs: c[0:1] randoms: r;"


@pytest.fixture
def read(tmp_path):
    def read(text, suffix="mv"):
        path = tmp_path / f"gadget.{suffix}"
        path.write_text(text, encoding="utf-8")
        return load(str(path)).circuit

    return read


def functions(circuit):
    """The truth table of bit 0 of every value, and that of the constant 1."""
    sources = [value for port in circuit.inputs for value in port.values]
    sources += circuit.publics + circuit.randoms
    rows = 1 << len(sources)
    ones = (1 << rows) - 1
    tables = []
    for value, (op, _, operands, parameter) in enumerate(circuit.gates):
        if value in sources:
            tables.append(ones // ((1 << (1 << sources.index(value))) + 1))
        elif op is Op.CONST:
            tables.append(ones * (parameter & 1))
        else:
            a, b, *_ = *(tables[operand] for operand in operands), 0
            tables.append(compute(op, rows, a, b))
    return tables, ones


def behaviour(circuit, models):
    """The outputs, and in each model the largest observations, as functions up to complement."""
    tables, ones = functions(circuit)

    def cone(value):
        """The stable values behind a wire, and those on the way, which follow from them."""
        gate = circuit.gates[value]
        return {value}.union(*map(cone, () if gate.op in STABLE else gate.operands))

    def known(values):
        return frozenset(min(tables[value], tables[value] ^ ones) for value in values) - {0}

    def view(wire, model):
        values = cone(wire.value) if "glitch" in model and wire.glitches else {wire.value}
        if "transition" in model and wire.previous is not None:
            values.add(wire.previous)
        return known(values)

    result = {"outputs": [[tables[value] for value in port.values] for port in circuit.outputs]}
    for model in models:
        seen = {view(wire, model) for wire in circuit.wires}
        seen |= {known(leak.values) for leak in circuit.leaks}
        result[model] = (
            {each for each in seen if not any(each < other for other in seen)},
            [[view(wire, model) for wire in port.wires] for port in circuit.outputs],
        )
    return result


def verdicts(circuit):
    questions = product(PROPERTIES, OPTIONS)
    return [check_circuit(circuit, p, model=model, jobs=1).verdict for p, model in questions]


def test_the_comparison_sees_a_lost_register_and_a_lost_transition(read):
    text = HEAD + "t = ![a0 + r]; c0 := t + a1; c1 := b0; c1 := b1; end"
    original = behaviour(read(text), OPTIONS)
    for old, new, model in (
        ("= ![a0 + r]", ":= a0 + r", "glitch"),
        ("c1 := b0", "u := b0", "transition"),
    ):
        changed = behaviour(read(text.replace(old, new)), OPTIONS)
        assert changed["value"] == original["value"]
        assert changed[model] != original[model]


def test_random_programs_survive_maskverif_syntax(read):
    for seed in range(250):
        text = program(random.Random(seed))
        circuit = read(text)
        assert behaviour(read(write_mv(circuit)), OPTIONS) == behaviour(circuit, OPTIONS), text


def test_random_programs_survive_ironmask_syntax(read):
    exported = 0
    for seed in range(400):
        text = program(random.Random(seed))
        circuit = read(text)
        try:
            sage = write_sage(circuit)
        except InputError:
            continue
        exported += 1
        models = ["value", "transition"] if "With glitches" in sage else OPTIONS
        assert behaviour(read(sage, "sage"), models) == behaviour(circuit, models), text
    assert exported > 50


@pytest.mark.parametrize("name", GADGETS)
@pytest.mark.parametrize("word", [1, 5, 32])
def test_built_in_gadgets_keep_their_observations_and_verdicts(read, name, word):
    circuit = load(name, shares=2, word=word, variables=True).circuit
    again = read(export(name, "mv", shares=2, word=word))
    assert again.gates[0].width == (1 if word == 5 else word)
    assert behaviour(again, OPTIONS) == behaviour(circuit, OPTIONS)
    if word < 32:
        assert verdicts(again) == verdicts(circuit)


@pytest.mark.parametrize("name", ["isw", "dom", "isw_refresh", "simple_refresh"])
@pytest.mark.parametrize("to", ["mv", "ironmask"])
def test_three_shares_keep_their_verdicts(read, name, to):
    expected = verdicts(load(name, shares=3, word=1, variables=True).circuit)
    assert set(expected) == {"holds", "broken"}
    assert verdicts(read(export(name, to, shares=3), "mv" if to == "mv" else "sage")) == expected


def test_or_is_spelt_out_for_ironmask(read):
    circuit = read(HEAD + "c0 := a0 * b0; c1 := a1 * b1 + r; end")
    circuit.gates[5] = circuit.gates[5]._replace(op=Op.OR)
    assert behaviour(read(write_sage(circuit), "sage"), OPTIONS) == behaviour(circuit, OPTIONS)


def test_words_and_their_constants_are_kept(read):
    text = """proc G: public inputs: w8 p inputs: w8 a[0:1] outputs: w8 c[0:1];
        c0 := ~w8 a0 ^w8 (0x63 : w8); c1 := a1 &w8 p; end"""
    again = read(write_mv(read(text)))
    values = again.evaluate({0: 0xF0, 1: 0x12, 2: 0x3C})
    assert [values[share] for share in again.outputs[0].values] == [0xED ^ 0x63, 0x30]


def awkward_names():
    circuit = Circuit("order", HERE)
    first = circuit.add_input("w", ["x", "y"], 1, HERE)
    second = circuit.add_input("clé *)", ["z", "z"], 1, HERE)
    for name in "end", "t0", "t0", "w8x", "1", "#OUT q":
        value = circuit.add_gate(Op.NOT, 1, (circuit.add_random(name, 1, HERE),))
        circuit.wires.append(Wire(value, HERE, name))
    circuit.outputs += (Port("w", (Wire(a, HERE), Wire(b, HERE))) for a, b in (first, second))
    return circuit


def test_awkward_names_are_made_safe(read):
    circuit = awkward_names()
    for text, suffix in (write_mv(circuit), "mv"), (write_sage(circuit), "sage"):
        assert text.isascii()
        assert behaviour(read(text, suffix), OPTIONS) == behaviour(circuit, OPTIONS)


def test_commands_of_the_last_procedure_are_kept(tmp_path):
    path = tmp_path / "two.mv"
    body = "inputs: a[0:2] outputs: c[0:2]; c := a; end"
    path.write_text(f"proc F: {body} proc G: {body} SNI F order 1 transition noglitch NI G NI G")
    with pytest.warns(UserWarning, match="has commands for F"):
        text = export(str(path), "mv")
    assert text.endswith("end\n\nnoglitch transition order 1 NI G\nNI G\n")


@pytest.mark.parametrize(
    ("text", "feature"),
    [
        (HEAD + "c := a; leak l (a0, r); end", "a leak statement"),
        (HEAD + "c0 = {a0 + r + b0}; c1 := a1; end", "intermediate results cannot be probed"),
        (HEAD + "t <- a0 + r; c := a; c0 <- t; end", "an intermediate result"),
        (HEAD + "c := a * b * a; end", "a product of products"),
        (HEAD + "c := a * (a >> 1); end", "one from each of two inputs"),
        (HEAD + "c := a * b + a; end", "a share that is added to a product"),
        (HEAD + "c := (a + [r,r]) * b + [r,r]; end", "a random that does more"),
        ("proc G: public inputs: p inputs: a[0:1] outputs: c[0:1]; c := a; end", "public inputs"),
        ("proc G: inputs: a[0:1], b[0:1], d[0:1] outputs: c[0:1]; c := a; end", "than 2 inputs"),
        ("proc G: inputs: a[0:31] outputs: c[0:31]; c := a; end", "more than 31 shares"),
        ("proc G: inputs: a[0:1] outputs: c[0]; c0 := a0; end", "its own number of shares"),
        ("proc G: inputs: a[0:1] outputs: ; end", "no output"),
        (
            "proc G: inputs: w8 a[0:1] outputs: w8 c[0:1]; c := a ^w8 (0x63 : w8); end",
            "the 8-bit constant 99",
        ),
    ],
)
def test_ironmask_refusals_name_the_feature(read, text, feature):
    circuit = read(text)
    with pytest.raises(InputError, match=f"IronMask cannot express .*{feature}"):
        write_sage(circuit)


@pytest.mark.parametrize(
    ("name", "feature"),
    [("biryukov_add", "a shift"), ("goubin_b2a", "subtraction"), ("sec_mult", "field mult")],
)
def test_the_command_refuses_word_operations(capsys, name, feature):
    assert main(["export", name, "--shares", "2", "--to", "mv"]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert f"maskVerif cannot express {feature}" in err


def test_the_command_prints_the_export(capsys):
    assert main(["export", str(CASES / "long_sum.sage"), "--to", "ironmask"]) == 0
    assert capsys.readouterr().out.splitlines()[-4:] == [
        "t0 = a0 + r",
        "t1 = t0 + a1",
        "c0 = t1 + r",
        "c1 = a1 + r",
    ]


def test_the_readers_notes_reach_the_user():
    with pytest.warns(ReadingNote, match="'#initial' is read as a comment"):
        export(str(CASES / "comment_like_directive.sage"), "mv")


def test_an_unknown_format_is_refused():
    with pytest.raises(InputError, match="mv and ironmask"):
        export("isw", "sage", shares=2)


@pytest.mark.skipif(not peers.find_maskverif(), reason="maskVerif is not on the PATH")
def test_maskverif_takes_awkward_names():
    assert peers.run_maskverif(awkward_names(), "ni").verdict == "secure"


@pytest.mark.skipif(not peers.find_ironmask(), reason="IronMask is not on the PATH")
def test_ironmask_takes_every_export():
    circuits = [awkward_names()]
    for target in [*catalog.gadgets(), *map(str, CASES.iterdir())]:
        with suppress(InputError):
            circuit = load(target, shares=2).circuit
            write_sage(circuit)
            circuits.append(circuit)
    assert len(circuits) > 15
    for circuit, model in product(circuits, ["value", "glitch"]):
        result = peers.run_ironmask(circuit, "ni", model=model)
        assert result.verdict in ("secure", "rejected"), (circuit.name, result.detail)

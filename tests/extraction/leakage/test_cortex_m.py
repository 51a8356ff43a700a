"""The Cortex-M models: the rules of their sources, stored model files, and the repair advice."""

import random
import re
from pathlib import Path

import pytest

from maskproof.extraction.circuit.expression import Formulas
from maskproof.extraction.leakage import MachineView, observe
from maskproof.extraction.leakage.events import events, latch_events
from maskproof.extraction.leakage.models import MODELS, find_model
from maskproof.extraction.machine.isa.thumb import FORMS
from maskproof.extraction.machine.lift import lift
from maskproof.verify.check import Machine, check, check_circuit
from tests.extraction.machine.test_lift import write

TESTS = Path(__file__).parents[2]
ARGS = "t=scratch[16],a=in[2][2]"
CLEAR = "ldr r12, [r0, #60]; str r12, [r0, #60]; eor r12, r0, r0"
HELD = {"r2": "a[0][0]", "r3": "a[1][0]", "r4": "a[0][1]", "r5": "a[1][1]"}
LOADS = (f"ldr {r}, [r1, #{at}]; {CLEAR}" for r, at in zip(HELD, (0, 8, 4, 12), strict=True))
START = "; ".join([*LOADS, "mov r1, #4; str r5, [r0, #4]", CLEAR])


def lifted(folder, *lines):
    return lift(write(folder, "\n".join([START, *lines, "bx lr"])), args=ARGS)


# The registers whose values each latch takes, in order. r5's value is also in memory at [r0, #4].
# The columns are reg_a and reg_b of MAPS, opA and opB of scVerif, and op1 and op2 of ELMO. A "?"
# stands where the source lacks the instruction.
LATCHES = (
    *("latch A of the M3", "latch B of the M3", "latch A of the M0+", "latch B of the M0+"),
    *("first operand of the M0", "second operand of the M0"),
)
SOURCES = """\
adds r2, r3, r4          | r3    | r4 | r3 | r4 | r3 | r4
eors r2, r3              | ?     | ?  | r2 | r3 | r2 | r3
eor r2, r3, r4, ror #3   | r3    | r4 | ?  | ?  | ?  | ?
mov r2, r3               |       | r3 | r2 | r3 | r2 | r3
movs r2, #0              |       |    | r2 |    | r2 |
mvns r2, r3              | ?     | ?  | r2 | r3 | ?  | ?
movw r2, #300            |       | r2 | ?  | ?  | ?  | ?
movt r2, #300            |       | r2 | ?  | ?  | ?  | ?
lsls r2, r3, #1          |       | r3 | ?  | ?  | r3 |
lsl.w r2, r3, r4         | r4    | r3 | ?  | ?  | ?  | ?
lsls r2, r3              | ?     | ?  | ?  | ?  | r2 | r3
ubfx r2, r3, #0, #8      | r2    | r3 | ?  | ?  | ?  | ?
sbfx r2, r3, #0, #8      | r2    | r3 | ?  | ?  | ?  | ?
bfi r2, r3, #0, #8       | r2    | r3 | ?  | ?  | ?  | ?
bfc r2, #0, #8           | r2    |    | ?  | ?  | ?  | ?
uxtb r2, r3              |       | r3 | ?  | ?  | ?  | ?
ldr r2, [r0, #4]         |       |    |    | r2 | r2 | r5
ldr r2, [r0, #4]!        |       | r2 | ?  | ?  | ?  | ?
ldrb.w r2, [r0, #8]      |       | r2 | ?  | ?  | ?  | ?
ldr.w r2, =0x12345679    |       |    | ?  | ?  | ?  | ?
ldm.w r0, {r2, r3}       |       |    | ?  | ?  | ?  | ?
str r2, [r0, #4]         |       | r2 |    | r2 | r5 | r2
strb r2, [r0, #4]        |       | r2 | ?  | ?  | r5 | r2
strb r2, [r0, r1]        | r2    |    | ?  | ?  | r5 | r2
strb.w r2, [r0, r1]      | r2    |    | ?  | ?  | ?  | ?
push {r2, r3}            | r2 r3 |    | ?  | ?  | ?  | ?
stm.w r0, {r2, r3}       | r2 r3 |    | ?  | ?  | ?  | ?"""


@pytest.mark.parametrize("row", SOURCES.splitlines(), ids=lambda row: row.partition("  ")[0])
def test_each_latch_takes_what_its_source_says(row, tmp_path):
    instruction, *cells = row.split("|")
    circuit = lifted(tmp_path, instruction)
    formula, view = Formulas(circuit), MachineView(circuit)
    taken = {name: [] for name in LATCHES}
    for event in latch_events(circuit.run, MODELS["cortex-m"]):
        if event.step == len(circuit.run.steps) - 2 and view.is_private(event.new[0]):
            taken.get(event.place, []).append(formula(event.new[0]))
    for name, cell in zip(LATCHES, cells, strict=True):
        if "?" not in cell:
            assert taken[name] == [HELD[register] for register in cell.split()], name


@pytest.mark.parametrize(
    ("lines", "effect"),
    [
        ("ldr r6, [r0, #4]; str r12, [r0, #60]; eor r12, r0, r0; ldr r7, [r0, #8]", "read bus"),
        ("str r2, [r0, #12]; ldr r12, [r0, #60]; eor r12, r0, r0; str r4, [r0]", "write bus"),
        ("str r3, [r0, #12]; eor r12, r0, r0; ldr r6, [r0, #4]", "memory data bus"),
        ("eor r6, r2, r0; cmp r0, r0; ldr r12, [r0, #60]; eor r7, r4, r0", "result latch"),
        ("eor r6, r3, r0; cmp r0, r0; ldr r7, [r0, #4]", "write-back latch"),
    ],
)
@pytest.mark.parametrize("model", ["cortex-m3", "cortex-m0plus", "cortex-m"])
def test_buses_and_results(lines, effect, model, tmp_path):
    circuit = lifted(tmp_path, f"str r3, [r0, #8]; {CLEAR}", lines)
    assert check_circuit(circuit, "probing", model="transition").verdict == "holds"
    (probe,) = check_circuit(circuit, "probing", model=model).to_json()["witness"]["probes"]
    assert probe["effect"] == effect


@pytest.mark.parametrize(("name", "latch"), [("store_latch", "B"), ("old_destination", "A")])
def test_what_maps_flags_is_broken_by_default(name, latch):
    machine = Machine(args="c=out[2],a=in[2],n=0,p=scratch[1]")
    (result,) = check(TESTS / f"faults/{name}.s", ["probing"], machine=machine)
    (probe,) = result.to_json()["witness"]["probes"]
    assert (result.model, probe["effect"]) == ("cortex-m", f"latch {latch} of the M3")
    assert probe["old"] + probe["new"] == ["a[0]", "a[1]"]


def test_the_built_in_rules_name_real_instructions():
    rules = [rule for effect in MODELS["cortex-m"].effects for rule in effect.rules]
    assert rules and {name for rule in rules for name in rule.mnemonics} <= set(FORMS)


def program(seed):
    """Instructions that each keep to one share index, so that only the processor can leak."""
    rng, lines = random.Random(seed), []
    for _ in range(rng.randrange(2, 6)):
        index = rng.randrange(2)
        t, x, y = rng.choices([("r2", "r3"), ("r4", "r5")][index], k=3)
        at = f"[r0, #{8 + 16 * index + 4 * rng.randrange(2)}]"
        forms = f"""eor {t}, {x}, {y}|and {t}, {x}, #255|mov {t}, {x}|movs {t}, #0|movw {t}, #300
            |lsl.w {t}, {x}, r1|lsls {t}, {x}, #1|ubfx {t}, {x}, #0, #8|mla {t}, r1, r1, {x}
            |ldr {t}, {at}|ldr.w {t}, {at}|str {x}, {at}|strb {x}, {at}|cmp r0, r0"""
        lines.append(rng.choice(forms.split("|")).strip())
    return lines


def pairs(circuit, model):
    return {frozenset(probe.sees) for probe in observe(circuit, str(model))}


def test_cortex_m_shows_all_that_its_parts_and_the_stored_models_show(tmp_path):
    stored = TESTS / "faults/missing_effects.toml", TESTS / "stored/model-1.toml"
    beyond = set()
    for seed in range(30):
        circuit = lifted(tmp_path, *program(seed))
        whole = pairs(circuit, "cortex-m")
        assert all(pairs(circuit, file) == whole for file in stored)
        for part in "cortex-m3", "cortex-m0plus":
            assert pairs(circuit, part) <= whole
            beyond |= {part} if pairs(circuit, part) < whole else set()
    assert len(beyond) == 2


def test_a_stored_model_keeps_every_effect(tmp_path):
    """The file is examples/strict.toml of bd19668, byte for byte."""
    own = find_model(TESTS / "stored/model-1.toml").effects[len(MODELS["cortex-m"].effects) :]
    assert [effect.name for effect in own] == [
        *("read bus", "write bus", "operand latch B, with stores")
    ]
    latches = (f'[[effect]]\nname = "{n}"\nkind = "latch"\ntakes = "load.data"' for n in range(57))
    (file := tmp_path / "m.toml").write_text(
        'schema = 1\nextends = "cortex-m"\n' + "\n".join(latches)
    )
    assert len(find_model(file).effects) == len(MODELS["cortex-m"].effects) + 57


ADVISED = {
    "load a public word": "ldr r12, [r0, #60]",
    "store a public word in between": "str r12, [r0, #60]",
    "a public third operand": "mla r12, r0, r0, r0",
}


def test_following_the_advice_separates_the_pair(tmp_path):
    followed = set()
    for seed in range(120):
        lines = program(seed)
        witness = check_circuit(lifted(tmp_path, *lines), "probing").witness
        if witness is None or (site := witness.sites[0][0]).event.effect.kind != "latch":
            continue
        added = re.findall(r"`(.*?)`", site.fix)
        added += [code for words, code in ADVISED.items() if words in site.fix]
        followed |= set(added)
        line = site.instruction.position.line
        lines[line - 3] = "; ".join([*added, lines[line - 3]])
        repaired = lifted(tmp_path, *lines)
        before, after = Formulas(witness.circuit), Formulas(repaired)
        pair = [before(value) for value in site.event.old + site.event.new]
        assert pair not in [
            [after(value) for value in event.old + event.new]
            for event in events(repaired.run, MODELS["cortex-m"])
            if event.effect.kind == "latch" and event.step == site.event.step + len(added)
        ], (lines, site.fix)
    assert {"eor r12, r0, r0", "str r12, [r0, #60]"} <= followed

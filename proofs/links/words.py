"""Link the theorems on `word` formulas (proofs/coq/Words.v) to the traced Python gadgets.

A link defines the traced outputs, has Coq check that they are the theorem's program operation for
operation, and restates the theorem on them, at the trace's own widths and kinds of sharing.
"""

from collections.abc import Iterable

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.reference.ops import MAX_WIDTH, Op

HEADER = """\
From Coq Require Import NArith.
From mathcomp Require Import seq.
From Maskproof Require Import Words TwoShare Adders Fields FieldGadgets AesSbox WordLink.
Local Open Scope N_scope.
"""

# What each gadget computes from the secrets x and y of k bits.
_AND, _OR, _SAME = "N.land {x} {y}", "N.lor {x} {y}", "{x}"
_SUM, _DIFFERENCE = "({x} + {y}) mod 2 ^ {k}", "({x} + 2 ^ {k} - {y}) mod 2 ^ {k}"
_GATES = {
    "biryukov_and": _AND,
    "biryukov_and_dual": _AND,
    "biryukov_and_sni": _AND,
    "trichina_and": _AND,
    "biryukov_or": _OR,
    "biryukov_or_sni": _OR,
    "de_morgan_or": _OR,
    "goubin_b2a": _SAME,
}
_ADDERS = {
    "coron_add": _SUM,
    "biryukov_add": _SUM,
    "komano_add": _SUM,
    "coron_sub": _DIFFERENCE,
    "biryukov_sub": _DIFFERENCE,
    "biryukov_sub_carry_in": _DIFFERENCE,
    "coron_a2b": _SAME,
    "biryukov_a2b": _SAME,
    "komano_a2b": _SAME,
}
_BYTES = {
    "sec_exp254": "inverse 8 0x11B {x}",
    "sec_exp254_refreshed": "inverse 8 0x11B {x}",
    "tower_inverse": "inverse 8 0x11B {x}",
    "aes_sbox": "sbox {x}",
    "aes_sbox_refreshed": "sbox {x}",
    "aes_sbox_tower": "sbox {x}",
}
_FIELD = _BYTES | {
    "sec_inv4": "inverse 4 0x13 {x}",
    "sec_mult_barrett": "truncate {k} (gf_mul {k} (field_modulus {k}) {x} {y})",
}
RESULTS = _GATES | _ADDERS | _FIELD
_TAKES_WIDTH = {*_ADDERS, "sec_mult_barrett"}

SIZES: dict[str, list[tuple[int, int]]] = {
    **{gadget: [(2, word) for word in range(1, MAX_WIDTH + 1)] for gadget in _GATES | _ADDERS},
    **{gadget: [(shares, 8) for shares in range(1, 9)] for gadget in _BYTES},
    "sec_inv4": [(shares, 4) for shares in range(1, 9)],
    "sec_mult_barrett": [(shares, word) for shares in range(1, 9) for word in (4, 8)],
}


def _list(kind: str, items: Iterable[object]) -> str:
    # Coq unfolds the enclosing lets to infer an implicit argument, which takes exponential time.
    opened = [f"(@cons {kind} {item} " for item in items]
    return f"{''.join(opened)}(@nil {kind}){')' * len(opened)}"


def _formula(gate: Gate, circuit: Circuit) -> str:
    operands = " ".join(f"g{operand}" for operand in gate.operands)
    widths = [circuit.gates[operand].width for operand in gate.operands]
    match gate.op, gate.parameter:
        case Op.RESIZE, _:
            return f"WResize {widths[0]} {operands}"
        case Op.LINEAR, tuple(columns):
            return f"WLinear {widths[0]} {_list('N', columns)} {operands}"
        case _ if any(width != gate.width for width in widths):
            pass
        case Op.CONST, int(value):
            return f"WConst {value}"
        case Op.NOT | Op.XOR | Op.AND | Op.OR | Op.SUB, _:
            return f"W{gate.op.name.title()} {operands}"
        case Op.SHL | Op.SHR, int(distance):
            return f"W{gate.op.name.title()} {operands} {distance}"
        case Op.MUL, int(tail):
            return f"WMul {1 << gate.width | tail} {operands}"
    raise ValueError(f"Words.v cannot express this {gate.op.name} gate of {circuit.name}")


def _definition(circuit: Circuit, name: str, result: str) -> str:
    sources = {value: f"WRand {index}" for index, value in enumerate(circuit.randoms)}
    for number, port in enumerate(circuit.inputs):
        sources |= {value: f"WShare {number} {index}" for index, value in enumerate(port.values)}
    lines = (
        f"  let g{value} := {sources.get(value) or _formula(gate, circuit)} in\n"
        for value, gate in enumerate(circuit.gates)
    )
    return f"Definition {name} :=\n{''.join(lines)}  {result}.\n"


def link(gadget: str, circuit: Circuit, name: str) -> str:
    """Coq text that compiles only if `circuit` is the program of the theorem `gadget`_correct."""
    (output,) = circuit.outputs
    k, k_out = (circuit.gates[port.values[0]].width for port in (circuit.inputs[0], output))
    shares, numbers = [f"g{value}" for value in output.values], range(len(circuit.inputs))
    if gadget in _FIELD:
        result, same, boolean = _list("word", shares), "same_words", "unmask"
        inputs = [f"(input {circuit.shares} {a})" for a in numbers]
        randoms = []
    else:
        result, same, boolean = f"@pair word word {' '.join(shares)}", "same_two", "secret"
        inputs = [f"(WShare {a} 0, WShare {a} 1)" for a in numbers]
        randoms = [f"(WRand {index})" for index in range(len(circuit.randoms))]
    program = " ".join([gadget, *([str(k)] if gadget in _TAKES_WIDTH else []), *inputs, *randoms])
    decode = {False: boolean, True: "arithmetic"}
    secrets = {
        letter: f"({decode[port.arithmetic]} {k} v {sharing})"
        for letter, port, sharing in zip("xy", circuit.inputs, inputs, strict=False)
    }
    wanted = RESULTS[gadget].format(k=k, **secrets)
    return (
        f"{_definition(circuit, name, result)}"
        f"Lemma {name}_same : {program} = {name}.\n"
        f"Proof. apply {same}; vm_cast_no_check (eq_refl true). Qed.\n"
        f"Theorem {name}_correct v :\n"
        f"  {decode[output.arithmetic]} {k_out} v {name} = {wanted}.\n"
        f"Proof. rewrite <- {name}_same; apply {gadget}_correct; reflexivity. Qed.\n"
    )

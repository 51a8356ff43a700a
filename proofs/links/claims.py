"""State an instance of a claim in Coq, on its traced circuit, and prove it by its theorem."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError
from maskproof.extraction.writers.coq import Ring, ring_of
from maskproof.verify.audit import security
from maskproof.verify.audit.claim import Instance, Limits
from maskproof.verify.certify.certificate import certificate
from maskproof.verify.certify.coq import NotCertified
from proofs.links import words
from proofs.links.circuits import GENERATORS, SAME, Script, generator
from proofs.links.library import LinkError

_BY_CERTIFICATE = {"checker_sound": "holds", "refutes_sound": "broken"}
_NOTIONS = {"probing": "Probing", "ni": "NI", "sni": "SNI", "pini": "PINI"}
_RINGS = {Ring(1, None): "GF2.GF2", Ring(4, 0x3): "Fields.GF16", Ring(8, 0x1B): "Fields.GF256"}

# How a claim's `computes` or `specification` reads in Coq. x and y stand for the secrets.
_UNMASKED = "maskproof.verify.claims.unmasked"
_BITWISE = {"x": "{x}", "x & y": "mul {x} {y}"}
_IN_FIELDS = {f"{_UNMASKED}:product": "mul {x} {y}", f"{_UNMASKED}:cube": "mul {x} (mul {x} {x})"}
_ON_WORDS = {
    "x": ["{x}"],
    "x & y": ["N.land {x} {y}"],
    "x | y": ["N.lor {x} {y}"],
    "x + y": ["({x} + {y}) mod 2 ^ {k}"],
    "x - y": ["({x} + 2 ^ {k} - {y}) mod 2 ^ {k}"],
    f"{_UNMASKED}:product": ["truncate {k} (gf_mul {k} (field_modulus {k}) {x} {y})"],
    f"{_UNMASKED}:inverse": ["inverse 4 0x13 {x}", "inverse 8 0x11B {x}"],
    "maskproof.reference.specs.aes:sbox": ["sbox {x}"],
}

# By procedure and word size. The link of `sec_mult_barrett` ties these two to the reference.
_PROCEDURES = {
    ("wang.barrett", 4): "Barrett.barrett_mul16_correct",
    ("wang.barrett", 8): "Barrett.barrett_mul256_correct",
}


@contextmanager
def blamed(instance: Instance) -> Iterator[None]:
    """Put the claim's file, line and id before any error."""
    try:
        yield
    except (LinkError, InputError, NotCertified) as error:
        raise InputError(f"claim {instance.id}: {error}", instance.claim.position) from error


def on_words(instance: Instance) -> bool:
    """Whether the theorem for this instance is about `word` formulas, and not a `circuit`."""
    return instance.claim.kind == "correctness" and instance.claim.gadget in words.SIZES


def add_claim(script: Script, instance: Instance, theorem: str) -> None:
    """Append the instance as a goal, with its proof from `theorem`, which is `Module.name`."""
    name = theorem.partition(".")[2]
    if name in _BY_CERTIFICATE:
        text = _by_certificate(instance, name, f"Certificate{len(script.text)}")
    else:
        text = _by_link(script, instance, theorem)
    script.add(f"claim {instance.id} as a case of {name}", text)


def check_word_claim(instance: Instance, circuit: Circuit, theorem: str) -> None:
    """Fail unless `words.link` restates exactly this claim, from the theorem that it names."""
    claim = instance.claim
    if not theorem.endswith(f".{claim.gadget}_correct") or (
        words.RESULTS[claim.gadget] not in _ON_WORDS.get(_meaning(instance, circuit), ())
    ):
        raise LinkError(f"{theorem} does not state this claim")


def check_procedure_claim(instance: Instance, theorem: str) -> None:
    """Fail unless `theorem` states that the procedure holds with its default arguments."""
    claim = instance.claim
    listed = _PROCEDURES.get((claim.options["procedure"], instance.parameters.get("word", 0)))
    if theorem != listed or instance.arguments or claim.verdict != "holds":
        raise LinkError(f"{theorem} does not state this claim")


def _by_certificate(instance: Instance, name: str, module: str) -> str:
    """What `maskproof check --certify` writes for the instance."""
    claim = instance.claim
    if claim.kind != "security" or claim.verdict != _BY_CERTIFICATE[name]:
        raise LinkError(f"{name} does not state this claim")
    result = security.decide(instance, Limits(timeout=60)).result
    if result is None or result.verdict != claim.verdict:
        raise LinkError("the engine does not give the recorded verdict")
    # The lemmas that a certificate uses have their assumptions printed once, with all the others.
    text = certificate(result).removesuffix("Print Assumptions verdict.\n")
    return f"Module {module}.\n{text}End {module}."


class _Goal(NamedTuple):
    """A statement about the circuit `{c}` over the ring R."""

    statement: str
    respected: str  # proves that equal circuits agree on it
    variables: str = ""
    first_step: str = "idtac"


def _by_link(script: Script, instance: Instance, theorem: str) -> str:
    claim, circuit = instance.claim, instance.circuit()
    ring = _RINGS.get(ring_of(circuit))
    if claim.kind == "correctness":
        goal = _correctness(instance, circuit)
    elif claim.verdict == "broken" and ring is None:
        raise LinkError("a broken claim needs `refutes_sound`, or bits, GF(16) or GF(256)")
    else:
        goal = _security(instance, circuit)
    # What holds in every ring holds for words of any size.
    binders = f"let R := {ring} in" if ring else "forall R,"
    binders += f" forall {goal.variables}," if goal.variables else ""
    apply = f"{goal.first_step}; by apply: {theorem}; try apply: Fields.binary_linear_additive"
    known = [generator(claim.gadget, circuit)] if claim.gadget in GENERATORS else []
    attempts = (
        f"eapply (@by_link _ ({goal.respected}) {term}); [{apply} | {SAME}]"
        for term in [*known, "_"]
    )
    return (
        f"From Maskproof Require GF2 Fields {theorem.partition('.')[0]}.\n"
        f"Goal {binders} {goal.statement.format(c=script.define(circuit))}.\n"
        f"Proof. intros R {goal.variables}. first [{' | '.join(attempts)}]. Qed."
    )


def _security(instance: Instance, circuit: Circuit) -> _Goal:
    if instance.parameters.get("probe", "word") != "word":
        raise LinkError("only a certificate speaks of bit probes")
    notion = _NOTIONS[instance.parameters["property"]]
    # Theorems for all n say n.-1, which unifies with 3.-1 but not with 2.
    highest = f"{circuit.shares}.-1"
    order = security.order_of(instance, circuit)
    order_term = highest if order is None else order
    holds, respected = f"{notion} R {order_term} {{c}}", f"@respected_{notion} R {order_term}"
    if instance.claim.verdict == "broken":
        return _Goal(f"~ {holds}", f"respected_not ({respected})")
    lower = f"apply (@fewer_{notion} R {highest} {order_term} _ (erefl true))"
    return _Goal(holds, respected, first_step=lower)


def _correctness(instance: Instance, circuit: Circuit) -> _Goal:
    meanings = _BITWISE if ring_of(circuit).modulus is None else _IN_FIELDS
    meaning = _meaning(instance, circuit)
    if meaning not in meanings:
        raise LinkError(f"there is no reading of {meaning!r} in Coq for this gadget")
    x, y = (f"(@secret R x {circuit.shares} {number})" for number in range(2))
    result = f"[:: {meanings[meaning].format(x=x, y=y)}]"
    return _Goal(f"@unmasked R {{c}} x r = {result}", f"@respected_unmasked R x r {result}", "x r")


def _meaning(instance: Instance, circuit: Circuit) -> str:
    """What the claim says that the gadget computes, with its inputs renamed to x and y."""
    claim = instance.claim
    if claim.verdict != "holds":
        raise LinkError("no theorem states that a gadget is incorrect")
    names = dict(zip((port.name for port in circuit.inputs), "xy", strict=False))
    formulas = ", ".join(formula.text for formula in claim.options["computes"])
    renamed = re.sub(r"\w+", lambda word: names.get(word[0], f"<{word[0]}>"), formulas)
    return renamed or str(claim.options["specification"])

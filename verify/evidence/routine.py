"""What is known about one routine: of its bytes, of its Jasmin source, and of its reference."""

from pathlib import Path
from typing import Any

import maskproof.coq
from maskproof.extraction.load import load as load_gadget
from maskproof.extraction.lock import digest
from maskproof.verify.audit.claim import Instance, Limits
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.audit.run import decide_each
from maskproof.verify.audit.theorem import BUILT_IN, in_scope, proved_by
from maskproof.verify.check import Result, check_circuit
from maskproof.verify.easycrypt.proved import proved_of
from maskproof.verify.equivalence import Comparison
from maskproof.verify.evidence.recorded import audit_command
from maskproof.verify.shipped.dist import Record
from maskproof.verify.shipped.jasminc import Job
from maskproof.verify.shipped.lifted import examine
from maskproof.verify.shipped.routines import Routine
from maskproof.verify.shipped.running.execute import compare, load, sample

COQ_ALONE = Path(maskproof.coq.__file__).with_name("claims.toml")
"""The claims that `make coq` proves and the engine does not reach."""
SAMPLES = 8
_ALWAYS_CHECKED = 4  # up to this share count, the engine is asked even where no claim is recorded

_ROW_KEYS = "id kind claim shares word property order model probe verdict evidence theorem reason"
_LIMITS = {
    "plain": "The claim is in the value model. Overwritten registers, buses and glitches are "
    "outside it, and this code makes no attempt to separate shares there.",
    "hardened": "The claim is in a model of the processor. A real one may combine values in other "
    "ways, such as the register renaming of x86.",
}
_ALL_LIMITS = (
    "Theorems and the results under `reference` are about the circuit of the Python reference, in "
    "the value model. `claim.rests_on` says what applies to the machine code.",
    "Lemmas under `easycrypt` are about the Jasmin source. The compiler preserves what it "
    "computes, but need not preserve its security.",
    "No leakage was measured on hardware.",
)


def run_samples(routine: Routine, assembly: str) -> dict[str, Any]:
    """Run these bytes beside the reference. Raises `Unavailable`, or `Fault` if they differ."""
    machine = load(routine, assembly)
    for seed in range(SAMPLES):
        compare(machine, sample(routine, seed))
    return {
        "evidence": "tested",
        "samples": SAMPLES,
        "on": "Unicorn's Cortex-M3" if routine.target == "armv7m" else "this processor",
        "statement": "The output equals the reference's, share for share. Only the buffers and "
        "the stack are touched, and callee-saved registers survive.",
    }


def evidence(
    routine: Routine, record: Record, tested: dict[str, Any], assembly: str | None = None
) -> dict[str, Any]:
    """The contents of the evidence file, with every verdict in it computed now.

    `assembly` is the routine's text, if it is not the committed one.
    """
    job = Job.of(routine)
    reference = _of_reference(routine)
    lifted = _of_machine_code(routine, assembly)
    rests_on, status = _conclusion(routine, lifted, reference)
    skipped = [] if record["safety"] == "accepted" else ["safety"]
    ran = {stage: " ".join(words) for stage, words in job.commands.items() if stage not in skipped}
    return {
        "schema": 1,
        "symbol": routine.symbol,
        "target": routine.target,
        "variant": routine.variant,
        "shares": routine.shares,
        "claim": {
            "property": routine.claim,
            "order": routine.shares - 1,
            "model": routine.model,
            "probe": routine.probe,
            "status": status,
            "rests_on": rests_on,
        },
        "machine_code": {
            "file": f"{routine.symbol}.s",
            "sha256": record["assembly"],
            **tested,
            **lifted,
        },
        "jasmin": {
            "version": record["jasminc"],
            "sha256": {name: digest(text) for name, text in job.files.items()},
            "succeeded": ran,
            "not_run": skipped,
        },
        "easycrypt": proved_of(routine.id).to_json(),
        "reference": reference,
        "limits": [_LIMITS[routine.variant], *_ALL_LIMITS],
    }


def _of_machine_code(routine: Routine, assembly: str | None) -> dict[str, Any]:
    def row(result: Result | Comparison) -> dict[str, Any]:
        decided = None if result.verdict == "unknown" else "checked"
        return {"verdict": result.verdict, "evidence": decided, "reason": result.reason}

    found = examine(routine, assembly)
    unreached = {"verdict": "unknown", "evidence": None, "reason": "the engine does not reach it"}
    command = (
        f"maskproof check {routine.symbol}.s --target {routine.target} --args '{routine.args}' "
        f"--word {32 * routine.lanes} --equals {routine.reference} --property {routine.claim} "
        f"--order {routine.shares - 1} --model {routine.model} --probe {routine.probe}"
    )
    return {
        "equivalence": row(found.equivalence),
        "security": unreached if found.claim is None else row(found.claim),
        "only_reference_values": found.same_values,
        # --args cannot describe the sliced layout.
        "to_check": audit_command(routine) if routine.sliced else command,
    }


def proved_in_coq_alone() -> list[Instance]:
    """The instances of `COQ_ALONE`. `make coq` fails unless their theorems prove them."""
    return list(filter(in_scope, read_claims(COQ_ALONE)))


def _proved_row(instance: Instance, routine: Routine) -> dict[str, Any]:
    claim = instance.claim
    return {
        "id": instance.id,
        "kind": claim.kind,
        "claim": claim.statement,
        "shares": routine.shares,
        "word": 32,
        "property": routine.claim,
        "order": instance.parameters.get("order", routine.shares - 1),
        "model": "value",
        "probe": routine.probe,
        "verdict": claim.verdict,
        "evidence": "proved",
        "theorem": claim.theorem.name if claim.theorem else None,
    }


def _of_reference(routine: Routine) -> dict[str, Any]:
    every = (each for file in sorted(BUILT_IN.glob("*.toml")) for each in read_claims(file))
    relevant = [each for each in every if _is_relevant(each, routine)]
    here = [each for each in relevant if _is_this_circuit(each, routine)]
    rows = [row.to_json() for row in decide_each(here, Limits())]
    rows += [
        _proved_row(each, routine)
        for each in proved_in_coq_alone()
        if _is_relevant(each, routine) and _is_this_circuit(each, routine)
    ]
    if routine.shares <= _ALWAYS_CHECKED and not any(row["kind"] == "security" for row in rows):
        circuit = load_gadget(routine.reference, shares=routine.shares).circuit
        result = check_circuit(circuit, routine.claim, model="value", probe=routine.probe)
        row = {"kind": "security", "shares": routine.shares, "word": 32, **result.to_json()}
        rows.append(row | {"evidence": None if result.verdict == "unknown" else "checked"})
    linked = {row.get("theorem") for row in rows}
    # Only a theorem named for the gadget is about all share counts. A verified checker, say, proves
    # no more than the instances that it was run on.
    general = {f"{routine.reference}_{ending}" for ending in ("correct", routine.claim)}
    named = {proved_by(each): each.claim for each in relevant if proved_by(each) in general}
    return {
        "gadget": routine.reference,
        "results": [{key: row.get(key) for key in _ROW_KEYS.split()} for row in rows],
        "theorems_not_linked_at_this_size": [
            {"theorem": name, "kind": claim.kind, "claim": claim.statement}
            for name, claim in named.items()
            if name not in linked and claim.verdict == "holds"
        ],
        "to_check": f"maskproof check {routine.reference} --shares {routine.shares} "
        f"--property {routine.claim} --model value --probe {routine.probe}",
    }


def _is_relevant(instance: Instance, routine: Routine) -> bool:
    claim, parameters = instance.claim, instance.parameters
    if claim.gadget != routine.reference:
        return False
    return claim.kind == "correctness" or (
        claim.kind == "security"
        and parameters["property"] == routine.claim
        and parameters.get("model", "value") == "value"
        and parameters.get("probe", "word") == routine.probe
    )


def _is_this_circuit(instance: Instance, routine: Routine) -> bool:
    """Claims on single bits count too: only gadgets that treat all bits alike have them."""
    word = instance.parameters.get("word", 32)
    if instance.parameters.get("shares", 2) != routine.shares or word not in (1, 32):
        return False
    ours = load_gadget(routine.reference, shares=routine.shares, word=word).circuit
    return instance.circuit().gates == ours.gates


def _conclusion(
    routine: Routine, lifted: dict[str, Any], reference: dict[str, Any]
) -> tuple[str | None, str]:
    """What the claim rests on for these bytes, if anything, and a few sentences that say so."""
    equal, secure = lifted["equivalence"]["verdict"], lifted["security"]["verdict"]
    evidence, status = _status(routine, reference)
    same = equal == "holds" and lifted["only_reference_values"]
    rests_on = None
    if "broken" in (equal, secure):
        code = "BROKEN for the machine code." if secure == "broken" else "Not the reference's code."
    elif secure == "holds":
        rests_on, code = "machine_code", "Checked for the machine code."
    elif same and routine.variant == "plain" and routine.probe == "word":
        rests_on = evidence
        code = (
            "Not decided for the machine code, but it holds no intermediate value that the "
            "reference lacks, so it is as secure as the reference."
        )
    else:
        code = f"Not checked for the machine code: {lifted['security']['reason']}."
    sentences = [code] if rests_on or "broken" in (equal, secure) else ["NOT ESTABLISHED.", code]
    if equal == "holds":
        sentences.append("Checked to equal the reference for all inputs.")
    if routine.variant == "plain":
        sentences.append(status)
        if routine.departs and not same:
            sentences += (
                "The code has intermediate values that the reference lacks.",
                routine.departs,
            )
    return rests_on, " ".join(sentences)


def _status(routine: Routine, reference: dict[str, Any]) -> tuple[str | None, str]:
    """How far the claim is established for the reference, as a word and as a sentence."""
    rows = [row for row in reference["results"] if row["kind"] == "security"]
    if any(row["verdict"] == "broken" for row in rows):
        return None, "Broken, even for the reference."
    holding = [row for row in rows if row["verdict"] == "holds"]
    if full := [row for row in holding if row["order"] == routine.shares - 1]:
        theorem = next((row["theorem"] for row in full if row["theorem"]), None)
        proved = f"Proved in Coq ({theorem})" if theorem else "Checked"
        return "theorem" if theorem else "reference", f"{proved} for the reference."
    for each in reference["theorems_not_linked_at_this_size"]:
        if each["kind"] == "security":
            # Nothing shows that Coq's circuit of this size is the reference's.
            return None, (
                f"Proved in Coq ({each['theorem']}) for the algorithm, but not linked to the "
                "reference at this share count."
            )
    if holding:
        order = max(row["order"] for row in holding)
        return None, f"Checked for the reference at order {order} only."
    return None, "Not established for the reference at this share count."

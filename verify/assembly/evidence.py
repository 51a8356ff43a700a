"""What is known about one routine: of its bytes, of its Jasmin source, and of its reference."""

from typing import Any

from maskproof.extraction.load import load as load_gadget
from maskproof.verify.assembly.build import Record
from maskproof.verify.assembly.execute import compare, load, sample
from maskproof.verify.assembly.jasminc import Job, digest
from maskproof.verify.assembly.routines import Routine
from maskproof.verify.audit.claim import Instance, Limits
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.audit.run import decide_each
from maskproof.verify.audit.theorem import BUILT_IN, proved_by
from maskproof.verify.check import check_circuit

SAMPLES = 8
_ALWAYS_CHECKED = 4  # up to this share count, the engine is asked even where no claim is recorded

_ROW_KEYS = "id kind claim shares word property order model probe verdict evidence theorem reason"
_LIMITS = (
    "Theorems and engine checks are about the circuit of the Python reference, "
    "not about the machine code.",
    "The machine code is tested to give the reference's output shares. Its intermediate values "
    "and their order have not been checked for security.",
    "The claim is in the value model. Overwritten registers, buses and glitches are outside it, "
    "and this code makes no attempt to separate shares there.",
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


def evidence(routine: Routine, record: Record, tested: dict[str, Any]) -> dict[str, Any]:
    """The contents of the evidence file, with every verdict in it computed now."""
    job = Job.of(routine)
    reference = _of_reference(routine)
    skipped = [] if record["safety"] == "accepted" else ["safety"]
    ran = {stage: " ".join(words) for stage, words in job.commands.items() if stage not in skipped}
    return {
        "schema": 1,
        "symbol": routine.symbol,
        "target": routine.target,
        "variant": "plain",
        "shares": routine.shares,
        "claim": {
            "property": routine.claim,
            "order": routine.shares - 1,
            "model": "value",
            "probe": routine.probe,
            "status": f"{_status(routine, reference)} {_departure(routine)}".strip(),
        },
        "machine_code": {"file": f"{routine.symbol}.s", "sha256": record["assembly"], **tested},
        "jasmin": {
            "version": record["jasminc"],
            "sha256": {name: digest(text) for name, text in job.files.items()},
            "succeeded": ran,
            "not_run": skipped,
        },
        "reference": reference,
        "limits": _LIMITS,
    }


def _of_reference(routine: Routine) -> dict[str, Any]:
    every = (each for file in sorted(BUILT_IN.glob("*.toml")) for each in read_claims(file))
    relevant = [each for each in every if _is_relevant(each, routine)]
    here = [each for each in relevant if _is_this_circuit(each, routine)]
    rows = [row.to_json() for row in decide_each(here, Limits())]
    if routine.shares <= _ALWAYS_CHECKED and not any(row["kind"] == "security" for row in rows):
        circuit = load_gadget(routine.reference, shares=routine.shares).circuit
        result = check_circuit(circuit, routine.claim, probe=routine.probe)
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
        f"--property {routine.claim} --probe {routine.probe}",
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


def _departure(routine: Routine) -> str:
    warning = "The machine code has intermediate values that the reference lacks."
    return f"{warning} {routine.departs}" if routine.departs else ""


def _status(routine: Routine, reference: dict[str, Any]) -> str:
    """One sentence on how far the security claim is established."""
    rows = [row for row in reference["results"] if row["kind"] == "security"]
    if any(row["verdict"] == "broken" for row in rows):
        return "Broken, even for the reference."
    holding = [row for row in rows if row["verdict"] == "holds"]
    if full := [row for row in holding if row["order"] == routine.shares - 1]:
        theorem = next((row["theorem"] for row in full if row["theorem"]), None)
        proved = f"Proved in Coq ({theorem}) and checked" if theorem else "Checked"
        return f"{proved} for the reference. Not checked for the machine code."
    status = "Not established for the reference at this share count"
    if holding:
        status = f"Checked for the reference at order {max(row['order'] for row in holding)} only"
    for each in reference["theorems_not_linked_at_this_size"]:
        if each["kind"] == "security":
            status = (
                f"Proved in Coq ({each['theorem']}) for the algorithm, but not linked to the "
                "reference at this share count"
            )
    return f"{status}. Not checked for the machine code."

"""What is known about the Python reference of a shipped gadget."""

from pathlib import Path
from typing import Any

import maskproof.coq
from maskproof.extraction.load import load
from maskproof.verify.audit.claim import Instance, Limits
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.audit.run import decide_each
from maskproof.verify.audit.theorem import BUILT_IN, in_scope, proved_by
from maskproof.verify.check import check_circuit
from maskproof.verify.shipped.units import Unit

COQ_ALONE = Path(maskproof.coq.__file__).with_name("claims.toml")
"""The claims that `make coq` proves and the engine does not reach."""
_ALWAYS_CHECKED = 4  # up to this share count, the engine is asked even where no claim is recorded

_ROW_KEYS = "id kind claim shares word property order model probe verdict evidence theorem reason"


def proved_in_coq_alone() -> list[Instance]:
    """The instances of `COQ_ALONE`. `make coq` fails unless their theorems prove them."""
    return list(filter(in_scope, read_claims(COQ_ALONE)))


def _proved_row(instance: Instance, unit: Unit) -> dict[str, Any]:
    claim = instance.claim
    return {
        "id": instance.id,
        "kind": claim.kind,
        "claim": claim.statement,
        "shares": unit.shares,
        "word": 32,
        "property": unit.claim,
        "order": instance.parameters.get("order", unit.shares - 1),
        "model": "value",
        "probe": unit.probe,
        "verdict": claim.verdict,
        "evidence": "proved",
        "theorem": claim.theorem.name if claim.theorem else None,
    }


def evidence(unit: Unit) -> dict[str, Any]:
    """The audit's results on its circuit, decided now, and the theorems about it."""
    every = (each for file in sorted(BUILT_IN.glob("*.toml")) for each in read_claims(file))
    relevant = [each for each in every if _is_relevant(each, unit)]
    here = [each for each in relevant if _is_this_circuit(each, unit)]
    rows = [row.to_json() for row in decide_each(here, Limits())]
    rows += [
        _proved_row(each, unit)
        for each in proved_in_coq_alone()
        if _is_relevant(each, unit) and _is_this_circuit(each, unit)
    ]
    if unit.shares <= _ALWAYS_CHECKED and not any(row["kind"] == "security" for row in rows):
        circuit = load(unit.reference, shares=unit.shares).circuit
        result = check_circuit(circuit, unit.claim, model="value", probe=unit.probe)
        row = {"kind": "security", "shares": unit.shares, "word": 32, **result.to_json()}
        rows.append(row | {"evidence": None if result.verdict == "unknown" else "checked"})
    linked = {row.get("theorem") for row in rows}
    # Only a theorem named for the gadget is about all share counts. A verified checker, say, proves
    # no more than the instances that it was run on.
    general = {f"{unit.reference}_{ending}" for ending in ("correct", unit.claim)}
    named = {proved_by(each): each.claim for each in relevant if proved_by(each) in general}
    return {
        "gadget": unit.reference,
        "results": [{key: row.get(key) for key in _ROW_KEYS.split()} for row in rows],
        "theorems_not_linked_at_this_size": [
            {"theorem": name, "kind": claim.kind, "claim": claim.statement}
            for name, claim in named.items()
            if name not in linked and claim.verdict == "holds"
        ],
        "to_check": f"maskproof check {unit.reference} --shares {unit.shares} "
        f"--property {unit.claim} --model value --probe {unit.probe}",
    }


def _is_relevant(instance: Instance, unit: Unit) -> bool:
    claim, parameters = instance.claim, instance.parameters
    if claim.gadget != unit.reference:
        return False
    return claim.kind == "correctness" or (
        claim.kind == "security"
        and parameters["property"] == unit.claim
        and parameters.get("model", "value") == "value"
        and parameters.get("probe", "word") == unit.probe
    )


def _is_this_circuit(instance: Instance, unit: Unit) -> bool:
    """Claims on single bits count too: only gadgets that treat all bits alike have them."""
    word = instance.parameters.get("word", 32)
    if instance.parameters.get("shares", 2) != unit.shares or word not in (1, 32):
        return False
    ours = load(unit.reference, shares=unit.shares, word=word).circuit
    return instance.circuit().gates == ours.gates


def status(unit: Unit, reference: dict[str, Any]) -> tuple[str | None, str]:
    """How far the claim is established for the reference, as a word and as a sentence."""
    rows = [row for row in reference["results"] if row["kind"] == "security"]
    if any(row["verdict"] == "broken" for row in rows):
        return None, "Broken, even for the reference."
    holding = [row for row in rows if row["verdict"] == "holds"]
    if full := [row for row in holding if row["order"] == unit.shares - 1]:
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

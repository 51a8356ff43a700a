"""Put a security claim to the engine."""

import warnings

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.leakage.models import default_model
from maskproof.verify.audit.claim import Instance, Limits, Outcome
from maskproof.verify.audit.formula import Formula, sizes
from maskproof.verify.check import ReadingNote, check_circuit


def _word(circuit: Circuit) -> int:
    return circuit.gates[circuit.inputs[0].values[0]].width


def order_of(instance: Instance, circuit: Circuit) -> int | None:
    """The number of probes that the claim gives, if any."""
    order: Formula | int | None = instance.parameters.get("order")
    if isinstance(order, Formula):
        return order.integer(sizes(circuit.shares, _word(circuit)))
    return order


def _model(instance: Instance, circuit: Circuit) -> tuple[str, str]:
    """The model that is asked about, and a note if the claim's reader may expect another."""
    claim, usual = instance.claim, default_model(circuit)
    if "model" in instance.parameters or claim.schema > 1:
        return instance.parameters.get("model", usual), ""
    if routine := instance.routine():
        return routine.unit.model, ""
    if usual == "value":
        return usual, ""
    return "value", (
        f"claim {claim.id} names no model, so under schema 1 it is about the value model alone; "
        f'write `schema = 2` to ask about {usual}, or `model = "value"` to keep this question'
    )


def decide(instance: Instance, limits: Limits) -> Outcome:
    """The engine's verdict, with its witness if the claim is broken."""
    circuit, parameters = instance.circuit(), instance.parameters
    if routine := instance.routine():
        own = {"property": routine.unit.claim, "probe": routine.unit.probe}
        parameters = {**own, **parameters}
    model, note = _model(instance, circuit)
    if note:
        warnings.warn(f"{instance.claim.position}: {note}", ReadingNote, stacklevel=1)
    result = check_circuit(
        circuit,
        parameters["property"],
        order=order_of(instance, circuit),
        model=model,
        probe=parameters.get("probe", "word"),
        timeout=limits.timeout,
        jobs=limits.jobs,
    )
    data = {"shares": circuit.shares, "word": _word(circuit), "note": note or None}
    return Outcome(result.verdict, "checked", result.reason or "", data, result)

"""Put a security claim to the engine."""

from maskproof.extraction.circuit import Circuit
from maskproof.verify.audit.claim import Instance, Limits, Outcome
from maskproof.verify.audit.formula import Formula, sizes
from maskproof.verify.check import check_circuit


def _word(circuit: Circuit) -> int:
    return circuit.gates[circuit.inputs[0].values[0]].width


def order_of(instance: Instance, circuit: Circuit) -> int | None:
    """The number of probes that the claim gives, if any."""
    order: Formula | int | None = instance.parameters.get("order")
    if isinstance(order, Formula):
        return order.integer(sizes(circuit.shares, _word(circuit)))
    return order


def decide(instance: Instance, limits: Limits) -> Outcome:
    """The engine's verdict, with its witness if the claim is broken."""
    circuit, parameters = instance.circuit(), instance.parameters
    if routine := instance.routine():
        own = {"property": routine.claim, "model": routine.model, "probe": routine.probe}
        parameters = {**own, **parameters}
    result = check_circuit(
        circuit,
        parameters["property"],
        order=order_of(instance, circuit),
        model=parameters.get("model", "value"),
        probe=parameters.get("probe", "word"),
        timeout=limits.timeout,
        jobs=limits.jobs,
    )
    data = {"shares": circuit.shares, "word": _word(circuit)}
    return Outcome(result.verdict, "checked", result.reason or "", data, result)

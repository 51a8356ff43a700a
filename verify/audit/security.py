"""Put a security claim to the engine."""

from maskproof.verify.audit.claim import Instance, Limits, Outcome
from maskproof.verify.audit.formula import Formula, sizes
from maskproof.verify.check import check_circuit


def decide(instance: Instance, limits: Limits) -> Outcome:
    """The engine's verdict, with its witness if the claim is broken."""
    circuit, parameters = instance.circuit(), instance.parameters
    word = circuit.gates[circuit.inputs[0].values[0]].width
    order = parameters.get("order")
    result = check_circuit(
        circuit,
        parameters["property"],
        order=order.integer(sizes(circuit.shares, word)) if isinstance(order, Formula) else order,
        model=parameters.get("model", "value"),
        probe=parameters.get("probe", "word"),
        timeout=limits.timeout,
        jobs=limits.jobs,
    )
    data = {"shares": circuit.shares, "word": word}
    return Outcome(result.verdict, "checked", result.reason or "", data, result)

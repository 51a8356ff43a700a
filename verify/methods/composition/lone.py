"""Machine code that is one gadget of pairs, such as ISW at any share count."""

from dataclasses import replace

from maskproof.extraction.circuit import Boundary, Circuit
from maskproof.extraction.errors import InputError
from maskproof.extraction.leakage.flatten import flatten
from maskproof.verify.limits import Limits
from maskproof.verify.methods.composition import Attempt


def lone_gadget(
    circuit: Circuit, property: str, order: int, model: str, probe: str, limits: Limits
) -> Attempt | None:
    """An attempt on the whole function as one gadget, if it has that form. It can only `prove`."""
    if len({port.group or port.name for port in circuit.outputs}) != 1:
        return None
    try:
        flat = flatten(circuit, model)
    except InputError:
        return None
    gates = range(len(flat.inputs) * flat.shares, len(flat.gates))
    whole = Boundary(flat.name, flat.position, gates, (flat.outputs[0].values,))
    # A word probe sees at least what a bit probe does.
    attempt = Attempt(replace(flat, boundaries=[whole]), property, order, "value", "word", limits)
    return attempt if attempt.is_of_pairs() else None

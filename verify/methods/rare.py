"""Leads against a branch that compares wide words, and so may go one way for one input in 2^32.

Neither truth tables nor samples reach such a branch. A solver finds inputs on both of its sides.
"""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import islice

from maskproof.extraction.circuit import SOURCES, Circuit, Gate, Port
from maskproof.extraction.circuit.bitflow import wanted_bits
from maskproof.reference.ops import Op, compute
from maskproof.verify.limits import Limits
from maskproof.verify.logic.bits import Bits
from maskproof.verify.logic.distinguish import distinguish, sample_count, samples_of
from maskproof.verify.witness.confirm import Lead

_TABULATED = 24  # bits of input, up to which the judge takes less than a second
_MAX_GATES = 2000  # below the branch, for the solver

_Input = Mapping[int, int]


def leads(circuit: Circuit, condition: int, property: str, limits: Limits) -> Iterator[Lead]:
    """Leads that vary a share below a condition. Their events lack the path."""
    gates, wanted = circuit.gates, wanted_bits(circuit, [condition])
    width = sum(mask.bit_count() for value, mask in wanted.items() if gates[value].op in SOURCES)
    ports = [port for port in circuit.inputs if any(wanted.get(v) for v in port.values)]
    if not ports or width <= _TABULATED or len(wanted) > _MAX_GATES:
        return
    port, share = next((port, v) for port in ports for v in port.values if wanted.get(v))
    pair = _sampled(circuit, condition, share) or _solved(circuit, condition, share, limits)
    if not pair:
        return
    first, second = (_given(circuit, each, property) for each in pair)
    if property != "probing":
        yield Lead(share, (first, second), ())
        return
    secret, others = port.values[0], tuple([v for v in port.values if v != share])
    yield Lead(secret, (first, second), ())
    # With the other shares, a bit of this one is a bit of the secret.
    for bit in 0, gates[share].width - 1:
        flipped = first | {secret: first[secret] ^ 1 << bit}
        yield Lead(secret, (first, flipped), tuple([(v, bit) for v in others]))


def _given(circuit: Circuit, sources: _Input, property: str) -> dict[int, int]:
    """An input as a witness states it."""

    def secret(port: Port) -> int:
        op, width = Op.ADD if port.arithmetic else Op.XOR, circuit.gates[port.values[0]].width
        return reduce(lambda a, b: compute(op, width, a, b), (sources[v] for v in port.values))

    publics = {value: sources[value] for value in circuit.publics if sources[value]}
    if property == "probing":
        return publics | {port.values[0]: secret(port) for port in circuit.inputs}
    return publics | {value: sources[value] for port in circuit.inputs for value in port.values}


def _sampled(circuit: Circuit, value: int, share: int) -> tuple[_Input, _Input] | None:
    """What `_solved` gives, if a few tries find it, as they do for a comparison with zero."""
    zeros = dict.fromkeys(circuit.names, 0)
    for sample in zeros, *islice(samples_of(circuit), sample_count(circuit)):
        other = sample | {share: sample[share] ^ 1}
        if circuit.evaluate(sample)[value] != circuit.evaluate(other)[value]:
            return sample, other
    return None


def _solved(
    circuit: Circuit, value: int, share: int, limits: Limits
) -> tuple[_Input, _Input] | None:
    """Two assignments of the sources that differ in a share alone, and in a value."""
    count = len(circuit.gates)
    copies = [
        Gate(Op.REGISTER, gate.width, (index,))
        if gate.op in SOURCES and index != share
        else gate._replace(operands=tuple(count + operand for operand in gate.operands))
        for index, gate in enumerate(circuit.gates)
    ]
    bits = Bits(limits.tick)
    words = bits.blast(circuit.gates + copies, {value, count + value})
    found = distinguish(bits, zip(words[value], words[count + value], strict=True), limits)
    if found is None:
        return None
    first = {source: found.get(source, 0) for source in circuit.names}
    return first, first | {share: found.get(count + share, 0)}

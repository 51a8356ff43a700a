"""The witness for a branch or an address that depends on a share or a random."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from maskproof.extraction.circuit import SOURCES, Circuit, Gate
from maskproof.extraction.circuit.run import Dependence
from maskproof.extraction.leakage import Observation
from maskproof.reference.ops import Op
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.logic.bits import Bits
from maskproof.verify.logic.distinguish import distinguish, sample_count, samples_of
from maskproof.verify.witness import Distinction, Witness
from maskproof.verify.witness.sites import instruction_json, located, relevant

_Input = Mapping[int, int]

_FIXES = {
    "branch": "compute both outcomes and select one with a mask",
    "address": "compute the value with logic operations, or read every entry and select one",
}


@dataclass(frozen=True)
class DependenceWitness(Witness):
    """Two inputs that differ in one share or random, and lead to different branches or addresses.

    Timing and the address bus show that at any order, so it breaks every property.
    """

    dependence: Dependence
    numbers: tuple[int, int]  # the condition, destination or address under each input

    @property
    def fix(self) -> str:
        return _FIXES[self.dependence.kind]

    def input_names(self) -> dict[int, str]:
        """The name of every share, random and public input."""
        return relevant(self, self.circuit.names)

    def to_json(self) -> dict[str, object]:
        """The usual keys, and `dependence`."""
        instruction, kind, _ = self.dependence
        dependence = {
            "kind": kind,
            "instruction": instruction_json(instruction, None),
            "values": list(self.numbers),
            "fix": self.fix,
        }
        return {**super().to_json(), "dependence": dependence}


def witness_of(circuit: Circuit, end: Dependence, property: str, limits: Limits) -> Witness:
    """Raises `LimitHit` unless two inputs are found on which the branch or address differs."""

    def number(sources: _Input) -> int:
        limits.tick()
        return circuit.evaluate(sources)[end.value]

    what = f"the {end.kind} of {located(end.instruction)} is computed from shares or randoms"
    try:
        pair = _sampled(circuit, number) or _solved(circuit, end.value, limits)
    except LimitHit as limit:
        raise LimitHit(
            f"{what}, and before two inputs that change it were found, {limit}"
        ) from None
    if pair is None or number(pair[0]) == number(pair[1]):
        raise LimitHit(f"{what}, though no input changes it; the code after it was not followed")
    source, (first, second) = _neighbours(*pair, number)
    numbers = number(first), number(second)
    bit = (numbers[0] ^ numbers[1]).bit_length() - 1
    p, q = (Fraction(each >> bit & 1) for each in numbers)
    sees = ((end.value, (1 << circuit.gates[end.value].width) - 1),)
    probe = Observation(sees, end.instruction.position, end.kind, end.value, None, None)
    first, second = ({v: n for v, n in given.items() if n} for given in (first, second))
    distinction = Distinction(source, (first, second), ((end.value, bit),), (p, q))
    return DependenceWitness(circuit, property, (probe,), (distinction,), end, numbers)


def _sampled(circuit: Circuit, number: Callable[[_Input], int]) -> tuple[_Input, _Input] | None:
    zeros = dict.fromkeys(circuit.names, 0)
    base, publics = number(zeros), dict.fromkeys(circuit.publics, 0)
    for sample in islice(samples_of(circuit), sample_count(circuit)):
        if number(sample | publics) != base:
            return zeros, sample | publics
    return None


def _solved(circuit: Circuit, value: int, limits: Limits) -> tuple[_Input, _Input] | None:
    """Compare two copies of the circuit that have their public inputs in common."""
    count = len(circuit.gates)
    copies = [
        Gate(Op.REGISTER, gate.width, (index,))
        if gate.op is Op.PUBLIC
        else gate._replace(operands=tuple(count + operand for operand in gate.operands))
        for index, gate in enumerate(circuit.gates)
    ]
    bits = Bits(limits.tick)
    words = bits.blast(circuit.gates + copies, {value, count + value})
    found = distinguish(bits, zip(words[value], words[count + value], strict=True), limits)
    if found is None:
        return None
    first = {source: found.get(source, 0) for source in circuit.names}
    private = [source for source in circuit.names if copies[source].op in SOURCES]
    return first, first | {source: found.get(count + source, 0) for source in private}


def _neighbours(
    first: _Input, second: _Input, number: Callable[[_Input], int]
) -> tuple[int, tuple[_Input, _Input]]:
    """Bisect the way from one input to the other, down to one source that changes the number."""
    base = number(first)
    while len(changed := [source for source in first if first[source] != second[source]]) > 1:
        middle = {**first, **{source: second[source] for source in changed[: len(changed) // 2]}}
        first, second = (middle, second) if number(middle) == base else (first, middle)
    return changed[0], (first, second)

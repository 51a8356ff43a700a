"""From a leak in a window, whose secrets are free, to a witness on the real circuit."""

import random
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.leakage import Observation
from maskproof.verify.limits import Spend
from maskproof.verify.witness import Witness
from maskproof.verify.witness.confirm import Lead, NotConfirmed, confirm
from maskproof.verify.witness.probability import TooLarge, probability

MIN_TRIALS, MAX_TRIALS = 12, 200
_GATES_TRIED = 100_000  # over all trials, so that a probe near the inputs gets more of them

Inputs = dict[int, int]


def attack(
    circuit: Circuit,
    probe: Observation,
    parity: tuple[tuple[int, int], ...],
    spend: Spend,
) -> Witness:
    """Two inputs that the XOR of these probed bits tells apart. Raises `NotConfirmed` for none."""
    secrets = [port.values[0] for port in circuit.inputs]

    def chance(given: Inputs) -> Fraction:
        try:
            return probability(circuit, parity, given, secrets=True, spend=spend)
        except TooLarge:
            raise NotConfirmed("its probabilities are too costly to compute") from None

    depth = 1 + max(value for value, _ in parity)
    trials = min(max(_GATES_TRIED // depth, MIN_TRIALS), MAX_TRIALS)
    for first, second in islice(_pairs(circuit, secrets), trials):
        expected = chance(first)
        if chance(second) == expected:
            continue
        # Halve the secrets in which the two differ, keeping the probabilities apart.
        while len(differing := [s for s in secrets if first[s] != second[s]]) > 1:
            between = first | {secret: second[secret] for secret in differing[::2]}
            if chance(between) == expected:
                first = between
            else:
                second = between
        lead = Lead(differing[0], (first, second), parity)
        return confirm(circuit, "probing", 1, [probe], [lead], spend)
    raise NotConfirmed(f"none of {trials} pairs of inputs shows it")


def _pairs(circuit: Circuit, secrets: list[int]) -> Iterator[tuple[Inputs, Inputs]]:
    """Inputs with equal public parts: zeros against ones, as carries need those, then random."""
    widths = {value: circuit.gates[value].width for value in secrets + circuit.publics}
    yield dict.fromkeys(secrets, 0), {secret: (1 << widths[secret]) - 1 for secret in secrets}
    rng = random.Random(0)
    while True:
        first = {value: rng.getrandbits(width) for value, width in widths.items()}
        yield first, first | {secret: rng.getrandbits(widths[secret]) for secret in secrets}

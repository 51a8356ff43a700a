"""Claims about Biryukov et al.'s gadgets and tables that are neither security nor a count."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable

from maskproof.extraction.circuit import Port
from maskproof.extraction.readers.python import trace
from maskproof.reference.gadget import Sharing
from maskproof.reference.word import Word
from maskproof.verify.audit.claim import Outcome
from maskproof.verify.audit.procedure import procedure


@procedure
def uniform(gadget: Callable[..., object], **arguments: object) -> Outcome:
    """Whether a bitwise gadget's output masks are jointly uniform, whatever its secrets."""
    circuit = trace(gadget, 2, 1, arguments=arguments)
    sources = [value for port in circuit.inputs for value in port.values] + circuit.randoms
    masks: dict[tuple[int, ...], Counter[tuple[int, ...]]] = defaultdict(Counter)

    def secret(port: Port, values: list[int]) -> int:
        return sum(values[share] for share in port.values) % 2

    for bits in itertools.product((0, 1), repeat=len(sources)):
        values = circuit.evaluate(dict(zip(sources, bits, strict=True)))
        secrets = tuple(secret(port, values) for port in circuit.inputs)
        masks[secrets][tuple(values[port.values[1]] for port in circuit.outputs)] += 1
    possible = 1 << len(circuit.outputs)
    for secrets, seen in masks.items():
        if len(seen) < possible or len(set(seen.values())) > 1:
            detail = f"for secrets {secrets}, {len(seen)} of the {possible} output masks occur"
            return Outcome("broken", "checked", f"{detail}, up to {max(seen.values())} times each")
    return Outcome("holds", "checked", f"uniform for each of the {len(masks)} secrets")


@procedure
def speck_masks(gadget: Callable[..., list[Sharing]], word: int, rounds: int) -> Outcome:
    """Whether the two masks keep their entropy through rounds of Speck under an unshared key.

    Entropy is rank if the round's masks are linear in those that it is given. That is assumed from
    the adder's contract, so the result counts as tested.
    """
    key = [Word(0, word)] * 2
    basis: list[int] = []
    for bit in range(2 * word):
        state = [[Word(mask, word)] * 2 for mask in divmod(1 << bit, 1 << word)]
        for _ in range(rounds):
            state = gadget(*state, key)
        masks = int(state[0][1]) << word | int(state[1][1])
        for row in basis:
            masks = min(masks, masks ^ row)
        basis += [masks] if masks else []
    verdict = "holds" if len(basis) == 2 * word else "broken"
    return Outcome(verdict, "tested", f"{len(basis)} of {2 * word} bits of mask entropy remain")


@procedure
def gain(old: int, new: int, stated: int) -> Outcome:
    """Whether going from `old` to `new` saves `stated` percent, to within one point."""
    saved = 100 * (old - new) / old
    verdict = "holds" if abs(saved - stated) < 1 else "broken"
    return Outcome(verdict, "checked", f"from {old} to {new} saves {saved:.1f}%")

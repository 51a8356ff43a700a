"""Where the refreshes and the cheap multiplications go, and the NI/SNI typing of that choice."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from maskproof.verify.compose.program import Program, Use

Copy = tuple[int, int]
"""One sharing of a value: the step, then 0 for its own output or the number of a refresh."""


@dataclass(frozen=True)
class Placement:
    """Uses of one value that have the same number in `copies` share one refresh of it."""

    program: Program
    copies: dict[Use, int] = field(default_factory=dict)  # other uses read the value as it is
    cheap: frozenset[int] = frozenset()  # the products that are only NI

    def read(self, use: Use) -> Copy:
        return self.program.sources[use], self.copies.get(use, 0)

    @property
    def refreshes(self) -> list[Copy]:
        return sorted({self.read(use) for use in self.copies})

    def without(self, refresh: Copy) -> "Placement":
        kept = {use: copy for use, copy in self.copies.items() if self.read(use) != refresh}
        return replace(self, copies=kept)

    def refreshing(self, use: Use) -> "Placement":
        """The same, with a refresh that serves only this use."""
        own = 1 + self.program.uses[self.program.sources[use]].index(use)
        return replace(self, copies=self.copies | {use: own})


def ill_typed(placement: Placement, property: str) -> Iterator[Use]:
    """The uses that break the typing of `Compose.v`. Each counts as refreshed from there on.

    There are none exactly if the circuit is `well_typed`, and `isolated` besides for "sni". For
    "pini" the test is `pini_typed`, whose theorem is for one result.
    """
    program = placement.program
    count, inputs = len(program.steps), len(program.inputs)
    types = [1 if property == "pini" else 1 << index for index in range(inputs)]
    labels = {copy: 1 << count + number for number, copy in enumerate(placement.refreshes)}

    def type_of(use: Use) -> int:
        copy = placement.read(use)
        return labels[copy] if copy[1] else types[copy[0]]

    for index, step in enumerate(program.steps[inputs:], inputs):
        charged = type_of((index, 0))
        if len(step.operands) == 2:
            second = type_of((index, 1))
            if charged & second:
                yield index, 1
            else:
                charged |= second
        stops = step.is_product and index not in placement.cheap
        types.append(1 << index | (0 if stops else charged))
    if property in ("sni", "pini"):
        for result in range(len(program.results)):
            if type_of((count, result)) & (1 << inputs) - 1:
                yield count, result

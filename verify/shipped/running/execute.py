"""Run a routine on either target, and compare it with its Python reference."""

import random
from collections.abc import Sequence
from typing import Protocol

from maskproof.extraction.tools import Fault
from maskproof.verify.shipped.routines import Buffer, Routine, expected


class Machine(Protocol):
    """A routine that is ready to be called under guard."""

    routine: Routine

    def run(self, inputs: Sequence[Buffer], /) -> Buffer: ...


def load(routine: Routine, assembly: str) -> Machine:
    """Assemble a routine for its target. Raises `Unavailable` if it cannot run here."""
    if routine.target == "armv7m":
        from maskproof.verify.shipped.running.arm import Arm

        return Arm(routine, assembly)
    from maskproof.verify.shipped.running.avx2 import Avx2

    return Avx2(routine, assembly)


def sample(routine: Routine, seed: int) -> list[Buffer]:
    """Pseudorandom contents for the buffers that it reads."""
    bits = random.Random(seed).getrandbits
    return [[bits(32) for _ in range(words * routine.lanes)] for words in routine.inputs.values()]


def compare(machine: Machine, inputs: Sequence[Buffer]) -> None:
    """Raise `Fault` unless the routine keeps its contract and gives the reference's shares."""
    routine = machine.routine
    pairs = zip(machine.run(inputs), expected(routine, inputs), strict=True)
    for index, (found, wanted) in enumerate(pairs):
        if found != wanted:
            word, lane = divmod(index, routine.lanes)
            raise Fault(
                f"{routine.id} differs from {routine.reference} in c[{word}], lane {lane}: "
                f"{found:#010x} for {wanted:#010x}"
            )

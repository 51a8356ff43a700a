"""The arguments of one call, in the form that both targets take."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from maskproof.verify.shipped.routines import Buffer, Routine


class Passed(NamedTuple):
    name: str
    role: str  # one of `ciphers.ROLES`
    number: int  # the bytes in a buffer, or the value of an integer
    data: bytes = b""  # what an input holds


def passed_to(routine: Routine, inputs: Sequence[Buffer]) -> list[Passed]:
    arguments = [Passed("c", "out", 4 * routine.shares * routine.lanes)]
    for (name, words), buffer in zip(routine.inputs.items(), inputs, strict=True):
        data = struct.pack(f"<{words * routine.lanes}I", *buffer)
        arguments.append(Passed(name, "rand" if name == "r" else "in", len(data), data))
    return arguments


def numbers(data: bytes) -> Buffer:
    return list(struct.unpack(f"<{len(data) // 4}I", data))

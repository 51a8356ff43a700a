"""The operations on words, and what each computes on integers."""

from enum import IntEnum
from typing import NoReturn

MAX_WIDTH = 64

Parameter = int | tuple[int, ...]


class Op(IntEnum):
    """What produces a value. The engine's binding decodes these numbers."""

    SHARE = 0
    RANDOM = 1
    PUBLIC = 2
    CONST = 3  # parameter: the value
    REGISTER = 4  # the identity, and a barrier to glitches
    NOT = 5
    XOR = 6
    AND = 7
    OR = 8
    ADD = 9
    SUB = 10
    SHL = 11  # parameter: the distance
    SHR = 12
    ROL = 13
    RESIZE = 14  # truncation or zero extension
    MUL = 15  # polynomial product; parameter: the modulus without its leading term
    LINEAR = 16  # parameter: the image of each input bit
    LOOKUP = 17  # parameter: the table


LINEAR_MAPS = frozenset({Op.REGISTER, Op.SHL, Op.SHR, Op.ROL, Op.RESIZE, Op.LINEAR})
"""The operations that are linear over GF(2) in their one operand."""


def unlisted(op: Op) -> NoReturn:
    """Ends a match on operations, so that a new one is never mistaken for a known kind."""
    raise NotImplementedError(f"the operation {op!r} is not handled here")


def compute(op: Op, width: int, a: int, b: int = 0, parameter: Parameter = 0) -> int:
    """The `width`-bit result of an operation on the unsigned operands `a` and `b`."""
    mask = (1 << width) - 1
    match op, parameter:
        case Op.XOR, _:
            return a ^ b
        case Op.AND, _:
            return a & b
        case Op.OR, _:
            return a | b
        case Op.NOT, _:
            return a ^ mask
        case Op.ADD, _:
            return (a + b) & mask
        case Op.SUB, _:
            return (a - b) & mask
        case Op.REGISTER | Op.RESIZE, _:
            return a & mask
        case Op.CONST, int(value):
            return value
        case Op.SHL, int(distance):
            return (a << distance) & mask
        case Op.SHR, int(distance):
            return a >> distance
        case Op.ROL, int(distance):
            return (a << distance | a >> (width - distance)) & mask
        case Op.MUL, int(tail):
            product = 0
            for bit in range(width):
                product ^= a * (b >> bit & 1)
                a = (a << 1 & mask) ^ tail * (a >> (width - 1))
            return product
        case Op.LINEAR, tuple(columns):
            image = 0
            for bit, column in enumerate(columns):
                image ^= column * (a >> bit & 1)
            return image
        case Op.LOOKUP, tuple(table):
            return table[a]
    raise ValueError(f"{op.name} with parameter {parameter!r} is not a computation")

"""A circuit in which one gate stands for each repeated call, whose body is kept once.

An outline is only a quick way to a proof. Whatever else needs the circuit calls `whole`.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from typing import NamedTuple, cast

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.extraction.errors import Position
from maskproof.reference.ops import Op

SMALLEST = 10_000  # gates. A smaller circuit is read and decided in full in a tenth of a second.


class _Folded(Enum):
    CALL = "call"
    RESULT = "result"


# They are no members of `Op`, so that code which computes with gates refuses them.
CALL = cast(Op, _Folded.CALL)
"""Its operands are the arguments, and its parameter is the number of a body."""
RESULT = cast(Op, _Folded.RESULT)
"""Its operand is a call, and its parameter is a value of that call's body."""


class Body(NamedTuple):
    """What a call computes, for any arguments. Each call draws its `Op.RANDOM` gates afresh."""

    name: str
    position: Position
    gates: Sequence[Gate]  # the first ones stand for the arguments
    probes: Sequence[tuple[int, ...]]  # all that the outline's model shows inside the call
    size: int  # in gates, with those of the calls in it


class Asked(NamedTuple):
    """The probes that an outline is made for."""

    model: str | None  # None for the circuit's default
    probe: str


@dataclass
class Outline(Circuit):
    """A circuit with `CALL` and `RESULT` gates. Its wires and steps are those outside the calls."""

    bodies: list[Body] = field(default_factory=list)
    asked: Asked = field(default_factory=lambda: Asked("value", "word"))
    is_too_long: bool = False  # to be read in full
    # Of machine code: its first instructions in full, without outputs.
    beginning: Callable[[], Circuit | None] = field(default=lambda: None, repr=False)
    in_full: Callable[[], Circuit] | None = field(default=None, repr=False)  # reads it again

    def size(self) -> int:
        """The number of gates that it stands for."""
        return size_of(self.gates, self.bodies)


def outline_or_whole(folded: Circuit | None, in_full: Callable[[], Circuit]) -> Circuit:
    """What a reader has folded, unless that is nothing or an outline that would not pay."""
    if not isinstance(folded, Outline):
        return folded or in_full()
    folded.in_full = cache(in_full)
    return folded if folded.size() >= SMALLEST else in_full()


def whole(circuit: Circuit) -> Circuit:
    """The circuit with every call written out."""
    if isinstance(circuit, Outline):
        assert circuit.in_full is not None
        return replace(circuit.in_full(), position=circuit.position)
    return circuit


def bodies_of(circuit: Circuit) -> Sequence[Body]:
    return circuit.bodies if isinstance(circuit, Outline) else ()


def body_of(call: Gate, bodies: Sequence[Body]) -> Body:
    assert isinstance(call.parameter, int)
    return bodies[call.parameter]


def size_of(gates: Sequence[Gate], bodies: Sequence[Body]) -> int:
    return len(gates) + sum(body_of(gate, bodies).size for gate in gates if gate.op is CALL)


class Opened:
    """Gates with calls written out, and the probes inside those calls."""

    def __init__(
        self, gates: Sequence[Gate], bodies: Sequence[Body], only: Container[int] | None = None
    ) -> None:
        """`only` has the numbers of the bodies to write out, if that is not all of them."""
        self.gates: list[Gate] = []
        self.probes: list[tuple[tuple[int, ...], Position]] = []
        self.starts: list[int] = []  # the number of new gates before each given one
        self._bodies, self._only = bodies, only
        self.place = self._copy(gates, [], self.starts)  # the new number of each given value

    def _copy(self, gates: Sequence[Gate], arguments: list[int], starts: list[int]) -> list[int]:
        place = list(arguments)
        inside: dict[int, list[int]] = {}
        for gate in gates[len(arguments) :]:
            op, width, operands, parameter = gate
            starts.append(len(self.gates))
            if op is CALL and (self._only is None or parameter in self._only):
                body = body_of(gate, self._bodies)
                own = inside[len(place)] = self._copy(body.gates, [place[v] for v in operands], [])
                self.probes += [(tuple([own[v] for v in s]), body.position) for s in body.probes]
                place.append(-1)  # only its results read a call
            elif op is RESULT and operands[0] in inside:
                assert isinstance(parameter, int)
                place.append(inside[operands[0]][parameter])
            else:
                place.append(len(self.gates))
                self.gates.append(Gate(op, width, tuple([place[v] for v in operands]), parameter))
        return place

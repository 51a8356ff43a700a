"""What is measured in a simulated trace, and on which inputs."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit, Gate, Port
from maskproof.extraction.errors import InputError
from maskproof.extraction.events import events
from maskproof.extraction.machine.run import Content, Instruction, Run
from maskproof.extraction.models import Model
from maskproof.reference.ops import Op

Term = tuple[int, int, int, int, int]
"""A value and its shift, another and its shift, and the mask of the bits that are compared."""


class Sample(NamedTuple):
    """The Hamming weight of what a place receives, or its distance from what the place held."""

    step: int  # counts executed instructions from 0
    instruction: Instruction
    effect: str  # its name in the leakage model
    place: str
    distance: bool
    since: Instruction | None  # the one that left the old contents, if any

    def __str__(self) -> str:
        _, text, position = self.instruction
        what = f"distance on {self.place}" if self.distance else f"weight of {self.place}"
        since = f", after `{self.since.text}` ({self.since.position})" if self.since else ""
        return f"{what} at `{text}` ({position}){since}"

    def to_json(self) -> dict[str, object]:
        return {
            "step": self.step,
            **_located(self.instruction),
            "effect": self.effect,
            "place": self.place,
            "kind": "distance" if self.distance else "weight",
            "since": _located(self.since) if self.since else None,
        }


def _located(instruction: Instruction) -> dict[str, object]:
    address, text, (file, line) = instruction
    return {"instruction": text, "address": address, "file": file, "line": line}


def samples(circuit: Circuit, run: Run, model: Model) -> dict[tuple[Term, ...], Sample]:
    """The first sample of each quantity that is computed from shares or randoms, in order.

    Terms number the gates as `gates` does.
    """
    varies: list[bool] = []
    for op, _, operands, _ in circuit.gates:
        varies.append(op in (Op.SHARE, Op.RANDOM) or any(varies[value] for value in operands))
    varies.append(False)
    found: dict[tuple[Term, ...], Sample] = {}
    for event in events(run, model):
        terms = tuple(
            (*min(a, b), *max(a, b), mask)
            for a, b, mask in _aligned(circuit, event.old, event.new)
            if a != b and (varies[a[0]] or varies[b[0]])
        )
        if terms and terms not in found:
            since = None if event.since is None else run.steps[event.since].instruction
            instruction, effect = run.steps[event.step].instruction, event.effect
            distance = effect.kind != "value"
            found[terms] = Sample(
                event.step, instruction, effect.name, event.place, distance, since
            )
    return found


_Bits = tuple[int, int]


def _aligned(circuit: Circuit, old: Content, new: Content) -> Iterator[tuple[_Bits, _Bits, int]]:
    """The stretches of bits in which neither side changes its value. The shorter ends in zeros."""
    gates, zero = circuit.gates, (len(circuit.gates), 0)

    def bits(value: int, shift: int) -> _Bits:
        op, _, _, parameter = gates[value]
        return zero if op == Op.PUBLIC or (op == Op.CONST and not parameter) else (value, shift)

    left = [[(value, 0) for value in reversed(side)] for side in (old, new)]
    while any(left):
        width = min(gates[side[-1][0]].width - side[-1][1] for side in left if side)
        pair = []
        for side in left:
            pair.append(bits(*side[-1]) if side else zero)
            if side:
                value, shift = side.pop()
                if shift + width < gates[value].width:
                    side.append((value, shift + width))
        yield pair[0], pair[1], (1 << width) - 1


def gates(circuit: Circuit, secrets: Mapping[str, int], zero: Collection[str]) -> list[Gate]:
    """The circuit, and a zero after it, in which the named ports are sharings of given secrets.

    The other ports share uniform secrets. Some operands come after their uses.
    """
    result = [*circuit.gates, Gate(Op.CONST, 1)]
    blank = circuit.randoms * ("tape" in zero)
    for port in circuit.inputs:
        first, *masks = port.values
        blank += masks * ("masks" in zero)
        if port.name in secrets:
            width = result[first].width
            share = Gate(Op.CONST, width, (), secrets[port.name])
            for mask in masks:
                result.append(share)
                share = Gate(Op.SUB if port.arithmetic else Op.XOR, width, (len(result) - 1, mask))
            result[first] = share
    for value in blank:
        result[value] = Gate(Op.CONST, result[value].width)
    return result


def ports(circuit: Circuit, name: str) -> list[Port]:
    """The input of this name, or all the words and lanes of it."""
    found = [port for port in circuit.inputs if re.match(rf"{re.escape(name)}($|[.\[])", port.name)]
    if not found:
        names = dict.fromkeys(re.split(r"[.\[]", port.name)[0] for port in circuit.inputs)
        raise InputError(f"{circuit.name} has no input {name!r}; choose from {', '.join(names)}")
    return found


def fixed_secrets(circuit: Circuit, fixed: Mapping[str, int | bytes]) -> dict[str, int]:
    """The secret of every port in the fixed class."""
    secrets = dict.fromkeys((port.name for port in circuit.inputs), 0)
    for name, value in fixed.items():
        widths = {port.name: circuit.gates[port.values[0]].width for port in ports(circuit, name)}
        if isinstance(value, int):
            if not 0 <= value < 1 << min(widths.values()):
                raise InputError(f"{name}={value:#x} does not fit {min(widths.values())} bits")
            secrets |= dict.fromkeys(widths, value)
            continue
        if 8 * len(value) != sum(widths.values()):
            raise InputError(f"{name} has {sum(widths.values()) // 8} bytes, not {len(value)}")
        number = int.from_bytes(value, "little")
        for port, width in widths.items():
            number, secrets[port] = divmod(number, 1 << width)
    return secrets

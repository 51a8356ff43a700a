"""Joins what a run shows for free to the probes. docs/methods.md has the argument."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.circuit.bitflow import cone, ones
from maskproof.extraction.circuit.run import Shown
from maskproof.reference.ops import Op


class Group(NamedTuple):
    """Some of what is shown. No two groups depend on one random, or on shares of one secret."""

    shown: list[Shown]
    sources: set[int]


def groups_of(circuit: Circuit, shown: Sequence[Shown]) -> list[Group]:
    gates, groups = circuit.gates, list[Group]()
    together = {share: port.values for port in circuit.inputs for share in port.values}
    for each in shown:
        below = [v for v in cone(gates, [each.value]) if gates[v].op in (Op.SHARE, Op.RANDOM)]
        sources = {source for value in below for source in together.get(value, [value])}
        near = [group for group in groups if not sources.isdisjoint(group.sources)]
        groups = [group for group in groups if sources.isdisjoint(group.sources)]
        members = sorted([*(other for group in near for other in group.shown), each])
        groups.append(Group(members, sources.union(*(group.sources for group in near))))
    return groups


def plain(circuit: Circuit) -> Circuit:
    """The circuit as if nothing were shown for free. No verdict may rest on it alone."""
    assert circuit.run is not None
    return replace(circuit, run=replace(circuit.run, shown=[]))


def without_revealed(circuit: Circuit) -> tuple[Circuit, list[int]]:
    """The circuit less what a harness's public results determine, and the conditions among that.

    Those conditions vary with no mask, so they only narrow down the secrets that take the path.
    """
    run = circuit.run
    assert run is not None
    known = run.interface.hidden if run.interface.revealed else {}
    conditions = [each.value for each in run.shown if each.is_condition and each.value in known]
    shown = [each for each in run.shown if each.value not in known]
    return replace(circuit, run=replace(run, shown=shown)), conditions


class Joined:
    """A circuit in which a probe also sees each group that it has a source in common with.

    A group shows its addresses, and one bit that says whether its branches go as on the path. Where
    they do not, the circuit's values are those of no execution. With `exact`, a probe then sees
    zeros. Without it, it sees those values too, which can only show more.
    """

    def __init__(self, circuit: Circuit, shown: Sequence[Shown], *, exact: bool) -> None:
        assert circuit.run is not None
        self.groups = groups_of(circuit, shown)
        views: dict[int, tuple[int, ...]] = {}
        run = replace(circuit.run, shown=[], views=views)
        self.circuit = replace(circuit, gates=list(circuit.gates), run=run)
        self.original: dict[int, int] = {}  # of each value that is zero off the path
        self._spread: dict[tuple[tuple[int, ...], int], int] = {}
        self._met = [0] * len(circuit.gates)  # for each value, a mask of the groups
        for number, group in enumerate(self.groups):
            for source in group.sources:
                self._met[source] = 1 << number
        for value, gate in enumerate(circuit.gates):
            self._met[value] = reduce(or_, (self._met[v] for v in gate.operands), self._met[value])
        self._bits = [
            self._all([each.value for each in group.shown if each.is_condition])
            for group in self.groups
        ]
        own = {
            value: self._on_path(value) if exact else value
            for value, met in enumerate(self._met)
            if met
        }
        self.alone = [
            (*bit, *(own[each.value] for each in group.shown if not each.is_condition))
            for group, bit in zip(self.groups, self._bits, strict=True)
        ]
        """What each group shows."""
        for value, seen in own.items():
            views[value] = (
                seen,
                *(v for number in ones(self._met[value]) for v in self.alone[number]),
            )

    def met_by(self, values: Sequence[int]) -> list[Group]:
        """The groups that some values of the original circuit have a source in common with."""
        return [self.groups[n] for n in ones(reduce(or_, map(self._met.__getitem__, values), 0))]

    def _all(self, bits: Sequence[int]) -> tuple[int, ...]:
        """The AND of some bits, if there are any."""
        add = self.circuit.add_gate
        return (reduce(lambda a, b: add(Op.AND, 1, (a, b)), bits),) if bits else ()

    def _on_path(self, value: int) -> int:
        bits = tuple([bit for number in ones(self._met[value]) for bit in self._bits[number]])
        if not bits:
            return value
        add, width = self.circuit.add_gate, self.circuit.gates[value].width
        if (bits, width) not in self._spread:
            self._spread[bits, width] = add(Op.LINEAR, width, self._all(bits), ((1 << width) - 1,))
        kept = add(Op.AND, width, (value, self._spread[bits, width]))
        self.original[kept] = value
        return kept

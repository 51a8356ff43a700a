"""Procedures for the claims of Goudarzi, Journault, Rivain and Standaert."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from maskproof.extraction.readers.python import trace
from maskproof.reference import sliced
from maskproof.reference.ops import Op
from maskproof.reference.parallel import bdf_product
from maskproof.verify.audit.claim import Outcome
from maskproof.verify.audit.procedure import procedure

_WIDTH = 32
_ONES = (1 << _WIDTH) - 1
_PRINTED_CORRECTIONS = {2: 0x5555555, 4: 0x11111111, 8: 0x01010101, 16: 0x00010001}  # Table 3
_BCPZ_CYCLES = {  # Tables 10 and 11, with macros: the fast generator, then the slow one
    2: (108, 199),
    4: (498, 1408),
    8: (2106, 7202),
    16: (8698, 32358),
    32: (35386, 136942),
}
_CYCLES_PER_RANDOM = 91  # the gap between those tables for ISW at 2 shares, which draws one word


def _outcome(holds: bool, detail: str) -> Outcome:
    return Outcome("holds" if holds else "broken", "checked", detail)


def _masks(shares: int, mask: Callable[[int], int]) -> Outcome:
    """Compare with the definition: in each group, ones above the lowest `distance` bits."""
    defined = {
        distance: int(("1" * (shares - distance) + "0" * distance) * (_WIDTH // shares), 2)
        for distance in range(1, shares)
    }
    wrong = [distance for distance in defined if mask(distance) != defined[distance]]
    detail = f"wrong for {len(wrong)} of {len(defined)} distances"
    if wrong:
        detail += f"; at {wrong[0]} it is {mask(wrong[0]):#010x}, not {defined[wrong[0]]:#010x}"
    return _outcome(not wrong, detail)


@procedure
def mask_closed_form(shares: int) -> Outcome:
    """Whether mask[i] = mask[0] ^ (correction << i)."""
    unit = sliced.group_unit(shares, _WIDTH)
    return _masks(shares, lambda distance: (_ONES ^ unit << distance) & _ONES)


@procedure
def mask_recurrence(shares: int) -> Outcome:
    """Whether the two printed instructions update the mask rightly."""
    return _masks(shares, lambda distance: sliced.rotation_mask(shares, distance, _WIDTH))


@procedure
def correction(shares: int) -> Outcome:
    """Whether the constant of Table 3 gives the mask for a rotation by 1."""
    printed = _PRINTED_CORRECTIONS[shares]
    needed = sliced.group_unit(shares, _WIDTH)
    return _outcome(printed == needed, f"printed {printed:#010x}, needed {needed:#010x}")


@dataclass
class _RotationCounter:
    rotations: int = 0

    def __xor__(self, other: _RotationCounter, /) -> _RotationCounter:
        return self

    __and__ = __xor__

    def rot(self, distance: int, /) -> _RotationCounter:
        self.rotations += 1
        return self


@procedure
def rotations(shares: int, claimed: int) -> Outcome:
    """Whether the n calls of BDF+ that make one 32-bit AND rotate this often."""
    counter = _RotationCounter()
    bdf_product(counter, counter, shares, lambda: counter)
    counted = shares * counter.rotations
    return _outcome(counted == claimed, f"rotations: {counted}, claimed {claimed}")


@procedure
def bcpz_timings(shares: int, multiplication: Callable[..., object]) -> Outcome:
    """Whether the published cost of a slower generator fits this gadget's number of randoms."""
    fast, slow = _BCPZ_CYCLES[shares]
    randoms = len(trace(multiplication, shares).randoms)
    detail = f"randoms: {randoms}; the cycles imply {(slow - fast) / _CYCLES_PER_RANDOM:g}"
    return _outcome(slow - fast == randoms * _CYCLES_PER_RANDOM, detail)


@procedure
def products_per_value(shares: int, multiplication: Callable[..., object], most: int) -> Outcome:
    """Whether no value enters more than `most` ANDs."""
    gates = trace(multiplication, shares).gates
    uses = Counter(operand for gate in gates if gate.op is Op.AND for operand in gate.operands)
    return _outcome(max(uses.values()) <= most, f"one value enters {max(uses.values())} ANDs")

"""Look for an input on which two bits differ, with a SAT solver."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pysat.solvers import Glucose4

from maskproof.verify.equivalence.bits import Bit, Bits
from maskproof.verify.job import LimitHit

MAX_NODES = 300_000
MAX_CONFLICTS = 500_000  # on one pair of bits, where no timeout is given

_PATTERNS = 256  # of each of three densities
_ALL = (1 << 3 * _PATTERNS) - 1
_SWEEP_CONFLICTS = 200
_SWEEP_FAILURES = 3
_SLICE = 2_000  # conflicts between looks at the clock


@contextmanager
def solving(bits: Bits, patient: bool) -> Iterator["Solver"]:
    """A solver for these bits. A patient one has no limit on conflicts, so it needs a timeout."""
    with Glucose4() as sat:
        yield Solver(bits, sat, patient)


class Solver:
    """Sweeps while it encodes: a node that simulates like an earlier one is merged, if equal."""

    def __init__(self, bits: Bits, sat: Glucose4, patient: bool) -> None:
        self._bits, self._sat, self._patient = bits, sat, patient
        self._random = random.Random(0)
        self._patterns = [0, _ALL]  # for each variable; variable 1 is true
        self._literals = {0: 1}  # for each atom
        self._nodes: dict[tuple[bool, int, int], int] = {}
        self._alike = {_ALL: 1, 0: -1}
        self._failures: Counter[int] = Counter()
        sat.add_clause([1])

    def difference(self, pairs: Iterable[tuple[Bit, Bit]]) -> dict[int, int] | None:
        """Values of the sources on which some pair differs, or None if every pair is equal."""
        literals = [(self._encode(a), self._encode(b)) for a, b in pairs if a != b]
        for a, b in literals:
            if differing := self._pattern(a) ^ self._pattern(b):
                lowest = differing & -differing
                return self._sources({v for v, p in enumerate(self._patterns) if p & lowest})
        for a, b in literals:
            spent = 0
            while (differs := self._differs(a, b, _SLICE)) is None:
                spent += _SLICE
                if spent >= MAX_CONFLICTS and not self._patient:
                    raise LimitHit(
                        f"the SAT solver passed the limit of {MAX_CONFLICTS:,} conflicts; "
                        "a timeout replaces that limit"
                    )
            if differs:
                return self._sources(set(self._sat.get_model()))
        return None

    def _sources(self, true: set[int]) -> dict[int, int]:
        sources: dict[int, int] = {}
        for atom, (value, bit) in self._bits.inputs.items():
            if self._literals.get(atom) in true:
                sources[value] = sources.get(value, 0) | 1 << bit
        return sources

    def _differs(self, a: int, b: int, conflicts: int) -> bool | None:
        for case in ([a, -b], [-a, b]) if a != b else ():
            self._bits.tick()
            self._sat.conf_budget(conflicts)
            found: bool | None = self._sat.solve_limited(case, expect_interrupt=True)
            if found is not False:
                return found
            self._sat.add_clause([-literal for literal in case])
        return False

    def _pattern(self, literal: int) -> int:
        return self._patterns[literal] if literal > 0 else self._patterns[-literal] ^ _ALL

    def _variable(self, pattern: int) -> int:
        if len(self._patterns) > MAX_NODES:
            raise LimitHit(f"the SAT problem passed the limit of {MAX_NODES:,} variables")
        self._patterns.append(pattern)
        return len(self._patterns) - 1

    def _encode(self, bit: Bit) -> int:
        factors, literals = self._bits.factors, self._literals
        for atom in self._bits.cone(bit, literals):
            if atom in factors:
                literals[atom] = self._node(False, *map(self._sum, factors[atom]))
            else:
                x, y, z = (self._random.getrandbits(_PATTERNS) for _ in range(3))
                literals[atom] = self._variable(
                    (x | y | z) << 2 * _PATTERNS | (y & z) << _PATTERNS | x
                )
        return self._sum(bit)

    def _sum(self, bit: Bit) -> int:
        self._bits.tick()
        total = -1
        for literal in sorted(map(self._literals.__getitem__, bit), key=abs):
            sign = -1 if (total < 0) != (literal < 0) else 1
            a, b = abs(total), abs(literal)
            total = sign * (-1 if a == b else -b if a == 1 else self._node(True, a, b))
        return total

    def _node(self, xor: bool, a: int, b: int) -> int:
        key = (xor, min(a, b), max(a, b))
        if key not in self._nodes:
            p, q = self._pattern(a), self._pattern(b)
            v = self._variable(pattern := p ^ q if xor else p & q)
            self._sat.append_formula(
                [[-v, a, b], [-v, -a, -b], [v, -a, b], [v, a, -b]]
                if xor
                else [[-v, a], [-v, b], [v, -a, -b]]
            )
            earlier = self._alike.setdefault(pattern, v)
            self._alike.setdefault(pattern ^ _ALL, -v)
            if earlier != v and self._failures[earlier] < _SWEEP_FAILURES:
                if self._differs(v, earlier, _SWEEP_CONFLICTS) is False:
                    v = earlier
                else:
                    self._failures[earlier] += 1
            self._nodes[key] = v
        return self._nodes[key]

"""Look for an input on which two bits differ, with a SAT solver."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

from maskproof.verify._engine import Sat
from maskproof.verify.limits import LimitHit
from maskproof.verify.limits.watch import aside
from maskproof.verify.logic.bits import ONE, ZERO, Bit, Bits

MAX_NODES = 300_000  # a masked 32-bit adder has 3,900

_PATTERNS = 256  # of each of three densities
_ALL = (1 << 3 * _PATTERNS) - 1
_SWEEP_CONFLICTS = 200
_SWEEP_FAILURES = 3
_SLICE = 2_000  # conflicts between looks at the clock


def difference(
    bits: Bits, pairs: Iterable[tuple[Bit, Bit]], conflicts: float
) -> dict[int, int] | None:
    """Values of the sources on which some pair differs, or None if every pair is equal.

    Raises `LimitHit` after so many conflicts on one pair.
    """
    return aside(lambda: _Solver(bits).difference(pairs, conflicts))


class _Solver:
    """Sweeps while it encodes: a node that simulates like an earlier one is merged, if equal."""

    def __init__(self, bits: Bits) -> None:
        self._bits, self._sat = bits, Sat()
        self._random = random.Random(0)
        self._patterns = [0, _ALL]  # for each variable; variable 1 is true
        self._literals = {ONE: 1, ZERO: -1}
        self._nodes: dict[tuple[bool, int, int], int] = {}
        self._alike = {_ALL: 1, 0: -1}
        self._failures: Counter[int] = Counter()
        self._sat.add([[1]])

    def difference(
        self, pairs: Iterable[tuple[Bit, Bit]], conflicts: float
    ) -> dict[int, int] | None:
        literals = [(self._encode(a), self._encode(b)) for a, b in pairs if a != b]
        for a, b in literals:
            if differing := self._pattern(a) ^ self._pattern(b):
                lowest = differing & -differing
                return self._sources({v for v, p in enumerate(self._patterns) if p & lowest})
        for a, b in literals:
            spent = 0
            while (differs := self._differs(a, b, _SLICE)) is None:
                spent += _SLICE
                if spent >= conflicts:
                    raise LimitHit(
                        f"the SAT solver passed the limit of {conflicts:,} conflicts; "
                        "a timeout replaces that limit"
                    )
            if differs:
                return self._sources(set(self._sat.model()))
        return None

    def _sources(self, true: set[int]) -> dict[int, int]:
        literals = self._literals
        return self._bits.sources(
            atom for atom in self._bits.inputs if literals.get(frozenset({atom})) in true
        )

    def _differs(self, a: int, b: int, conflicts: int) -> bool | None:
        for case in ([a, -b], [-a, b]) if a != b else ():
            self._bits.tick()
            found = self._sat.solve(case, conflicts)
            if found is not False:
                return found
            self._sat.add([[-literal for literal in case]])
        return False

    def _pattern(self, literal: int) -> int:
        return self._patterns[literal] if literal > 0 else self._patterns[-literal] ^ _ALL

    def _variable(self, pattern: int) -> int:
        if len(self._patterns) > MAX_NODES:
            raise LimitHit(f"the SAT problem passed the limit of {MAX_NODES:,} variables")
        self._patterns.append(pattern)
        return len(self._patterns) - 1

    def _encode(self, root: Bit) -> int:
        literals, pending = self._literals, [root]
        while pending:
            if (bit := pending.pop()) in literals:
                continue
            self._bits.tick()
            parts = self._parts(bit)
            if missing := [part for part in parts if part not in literals]:
                pending += bit, *reversed(missing)
            elif len(bit) > 1:
                literals[bit] = reduce(self._xor, sorted(map(literals.__getitem__, parts), key=abs))
            elif parts:
                literals[bit] = self._node(False, literals[parts[0]], literals[parts[1]])
            else:
                x, y, z = (self._random.getrandbits(_PATTERNS) for _ in range(3))
                dense, sparse = x | y | z, y & z
                literals[bit] = self._variable((dense << _PATTERNS | sparse) << _PATTERNS | x)
        return literals[root]

    def _parts(self, bit: Bit) -> Sequence[Bit]:
        """The addends of a sum, or the factors of an atom."""
        if len(bit) == 1:
            return self._bits.factors.get(min(bit), ())
        return self._bits.addends.get(bit) or [frozenset({atom}) for atom in sorted(bit)]

    def _xor(self, first: int, second: int) -> int:
        sign = -1 if (first < 0) != (second < 0) else 1
        a, b = sorted((abs(first), abs(second)))
        return sign * (-1 if a == b else -b if a == 1 else self._node(True, a, b))

    def _node(self, xor: bool, a: int, b: int) -> int:
        key = (xor, min(a, b), max(a, b))
        if key not in self._nodes:
            p, q = self._pattern(a), self._pattern(b)
            v = self._variable(pattern := p ^ q if xor else p & q)
            self._sat.add(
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

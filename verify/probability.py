"""Exact probabilities of events in a circuit, by counting tapes in a binary decision diagram.

This confirms witnesses, so it shares nothing with the engine: it evaluates the circuit as it was
read, gate by gate, with the inputs fixed and without any reasoning about masks.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import xor

from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import DDMemoryError

from maskproof.extraction.bitflow import feeds, ones
from maskproof.extraction.circuit import Circuit, Gate
from maskproof.reference.ops import Op, compute

# Most witnesses need few nodes, and a large table takes time to set up.
NODE_LIMITS = (1 << 14, 1 << 23)
# OxiDD recurses once for each variable. Its default stack of 1 GB a diagram breaks `ulimit -v`.
MAX_TAPE = 16_384
os.environ.setdefault("OXIDD_STACK_SIZE", str(MAX_TAPE * 1024))

Bits = dict[int, BDDFunction]
"""Some bits of a value, by position, as functions of the tape."""


class TooLarge(Exception):
    """The diagram outgrew `MAX_TAPE` or the last of `NODE_LIMITS`."""


def probability(
    circuit: Circuit,
    parity: Sequence[tuple[int, int]],
    given: Mapping[int, int],
    *,
    secrets: bool,
    tick: Callable[[], None] = lambda: None,
) -> Fraction:
    """The probability that the bits `(value, position)` in `parity` have the XOR 1.

    `given` fixes the public inputs and the shares or, with `secrets`, each secret under the value
    of its share 0; sharings are then uniform. `tick` is called often, and may raise.
    """
    for nodes in NODE_LIMITS:
        try:
            return _Evaluation(circuit, parity, secrets, nodes).run(given, tick)
        except DDMemoryError:
            continue
    raise TooLarge


class _Evaluation:
    def __init__(
        self, circuit: Circuit, parity: Sequence[tuple[int, int]], secrets: bool, nodes: int
    ) -> None:
        self.circuit = circuit
        self.parity = parity
        self.sharings = circuit.inputs if secrets else []
        self.manager = BDDManager(nodes, nodes // 4, 1)
        self.wanted = self._wanted_bits()
        self.bits: dict[int, Bits] = {value: {} for value in self.wanted}

    def _wanted_bits(self) -> dict[int, int]:
        """The mask of the bits of each value that the event depends on."""
        wanted: dict[int, int] = {}
        for value, bit in self.parity:
            wanted[value] = wanted.get(value, 0) | 1 << bit
        for value in range(max(wanted), -1, -1):
            gate = self.circuit.gates[value]
            if value in wanted:
                for operand in gate.operands:
                    wanted.setdefault(operand, 0)
                    for bit in ones(wanted[value]):
                        wanted[operand] |= feeds(self.circuit, gate, bit)
        for port in self.sharings:
            mask = reduce(int.__or__, (wanted.get(share, 0) for share in port.values))
            mask = (1 << mask.bit_length()) - 1 if port.arithmetic else mask
            wanted.update(dict.fromkeys(port.values, mask))
        return wanted

    def _tape(self) -> list[tuple[int, int]]:
        """The random bits, in an order that keeps the diagram small."""
        rank = dict.fromkeys(self.circuit.randoms, 0)
        for port in self.sharings:
            rank.update({share: index for index, share in enumerate(port.values) if index})
        values = sorted(rank, key=rank.__getitem__)
        tape = [(value, bit) for value in values for bit in ones(self.wanted.get(value, 0))]
        # A field product mixes whole words. Carries and bitwise gates go position by position.
        if any(self.circuit.gates[value].op in (Op.MUL, Op.LOOKUP) for value in self.wanted):
            return tape
        return sorted(tape, key=lambda place: place[1])

    def run(self, given: Mapping[int, int], tick: Callable[[], None]) -> Fraction:
        tape = self._tape()
        if len(tape) > MAX_TAPE:
            raise TooLarge
        for variable, (value, bit) in zip(self.manager.add_vars(len(tape)), tape, strict=True):
            self.bits[value][bit] = self.manager.var(variable)
        for port in self.sharings:
            first, *others = port.values
            share = self._constant(given.get(first, 0), self.wanted[first])
            for other in others:
                mask = self.bits[other]
                if port.arithmetic:
                    share = self._add(share, mask, len(share), subtract=True)
                else:
                    share = {bit: share[bit] ^ mask[bit] for bit in share}
            self.bits[first] = share
        for value, wanted in sorted(self.wanted.items()):
            if wanted and not self.bits[value]:
                tick()
                self.bits[value] = self._gate(value, wanted, given)
        event = self._sum(self.bits[value][bit] for value, bit in self.parity)
        return Fraction(event.sat_count(len(tape)), 1 << len(tape))

    def _constant(self, number: int, wanted: int) -> Bits:
        truth = (self.manager.false(), self.manager.true())
        return {bit: truth[number >> bit & 1] for bit in ones(wanted)}

    def _sum(self, terms: Iterable[BDDFunction]) -> BDDFunction:
        return reduce(xor, terms, self.manager.false())

    def _add(self, a: Bits, b: Bits, count: int, subtract: bool) -> Bits:
        carry = self.manager.false()
        total = {}
        for bit in range(count):
            differ = a[bit] ^ b[bit]
            total[bit] = differ ^ carry
            carry = differ.ite(b[bit], carry) if subtract else differ.ite(carry, b[bit])
        return total

    def _gate(self, value: int, wanted: int, given: Mapping[int, int]) -> Bits:
        gate = self.circuit.gates[value]
        if gate.op == Op.CONST:
            return self._constant(compute(gate.op, gate.width, 0, 0, gate.parameter), wanted)
        if not gate.operands:
            return self._constant(given.get(value, 0), wanted)
        a, b = self.bits[gate.operands[0]], self.bits[gate.operands[-1]]
        if gate.op in (Op.ADD, Op.SUB):
            return self._add(a, b, wanted.bit_length(), subtract=gate.op == Op.SUB)
        return {bit: self._bit(gate, bit, a, b) for bit in ones(wanted)}

    def _bit(self, gate: Gate, bit: int, a: Bits, b: Bits) -> BDDFunction:
        def is_set(x: int, y: int = 0) -> bool:
            return compute(gate.op, gate.width, x, y, gate.parameter) >> bit & 1 == 1

        def look_up(index: int, unread: list[int]) -> BDDFunction:
            if not unread:
                return self.manager.true() if is_set(index) else self.manager.false()
            first, *rest = unread
            return a[first].ite(look_up(index | 1 << first, rest), look_up(index, rest))

        sources = list(ones(feeds(self.circuit, gate, bit)))
        match gate.op:
            case Op.NOT:
                return ~a[bit]
            case Op.XOR:
                return a[bit] ^ b[bit]
            case Op.AND:
                return a[bit] & b[bit]
            case Op.OR:
                return a[bit] | b[bit]
            case Op.MUL:
                return self._sum(
                    a[i] & self._sum(b[j] for j in sources if is_set(1 << i, 1 << j))
                    for i in sources
                )
            case Op.LOOKUP:
                return look_up(0, sources)
        # Every other operation is a linear map of one operand.
        return self._sum(a[source] for source in sources)

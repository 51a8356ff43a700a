"""Which values of a network are shares of one sharing."""

from collections import Counter
from collections.abc import Hashable, Iterable

from maskproof.extraction.circuit import Gate
from maskproof.reference.ops import Op
from maskproof.verify.methods.composed.indices import PUBLIC
from maskproof.verify.methods.composed.network import Gadget, Network

NO_SHARE = -1

Sharing = tuple[int | None, ...]
"""The value at each share index, where there is one."""

_OFFSETS = frozenset({Op.REGISTER, Op.NOT, Op.XOR})


class Sharings:
    """Two values have one number if the same operations make them from the same sharings.

    Added constants are ignored. The k-th exports of each index of a gadget are one sharing.
    """

    def __init__(self, network: Network) -> None:
        self._network = network
        gates, index = network.circuit.gates, network.indices.of
        self.number = number = [NO_SHARE] * len(gates)
        numbers: dict[Hashable, int] = {}
        for place, port in enumerate(network.circuit.inputs):
            for value in port.values:
                number[value] = numbers.setdefault(place, len(numbers))

        def read(operand: int) -> int | Gate | tuple[int]:
            if index[operand] != PUBLIC:
                return number[operand]
            return gates[operand] if gates[operand].op is Op.CONST else (operand,)

        for step in network.steps:
            if isinstance(step, Gadget):
                count: Counter[int] = Counter()
                for value in step.exports:
                    number[value] = numbers.setdefault((step, count[index[value]]), len(numbers))
                    count[index[value]] += 1
                continue
            op, width, operands, parameter = gates[step]
            private = [operand for operand in operands if index[operand] != PUBLIC]
            if len(private) == 1 and op in _OFFSETS:
                number[step] = number[private[0]]
            elif private:
                parts = frozenset(map(read, operands)) if op is Op.XOR else (*map(read, operands),)
                number[step] = numbers.setdefault((op, width, parameter, parts), len(numbers))

    def sort(self, shares: Iterable[int]) -> list[Sharing]:
        """Group values by their numbers, with one of each index at most."""
        index = self._network.indices.of
        found: dict[tuple[int, int], list[int | None]] = {}
        for value in shares:
            key, copy = self.number[value], 0
            while (slots := found.get((key, copy))) and slots[index[value]] is not None:
                copy += 1
            if not slots:
                slots = found[key, copy] = [None] * self._network.circuit.shares
            slots[index[value]] = value
        return [tuple(slots) for slots in found.values()]

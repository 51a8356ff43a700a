"""Which values of a network are shares of one sharing."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable

from maskproof.extraction.circuit import Gate
from maskproof.extraction.circuit.bitflow import supports
from maskproof.reference.ops import LINEAR_MAPS, Op
from maskproof.verify.methods.composed.indices import PUBLIC
from maskproof.verify.methods.composed.network import Gadget, Network
from maskproof.verify.methods.composed.ties import users_of
from maskproof.verify.witness.expansion import expand

NO_SHARE = -1

Sharing = tuple[int | None, ...]
"""The value at each share index, where there is one."""

_OFFSETS = frozenset({Op.REGISTER, Op.NOT, Op.XOR})


class Sharings:
    """Two values have one number if the same affine steps make them from the same sharings.

    Added constants are ignored. A gadget's k-th exports of one width at each index are one sharing.
    """

    def __init__(self, network: Network) -> None:
        self.network, self.supports = network, supports(network.circuit.gates)
        gates, index = network.circuit.gates, network.indices.of
        self.number = number = [NO_SHARE] * len(gates)
        numbers: dict[Hashable, int] = {}
        users, open_sums = users_of(network.circuit, network.indices), set[int]()
        for place, port in enumerate(network.circuit.inputs):
            for value in port.values:
                number[value] = numbers.setdefault(place, len(numbers))

        def read(operand: int) -> int | Gate | tuple[int]:
            if index[operand] != PUBLIC:
                return number[operand]
            return gates[operand] if gates[operand].op is Op.CONST else (operand,)

        for step in network.steps:
            if isinstance(step, Gadget):
                count: Counter[tuple[int, int]] = Counter()
                for value in step.exports:
                    kind = index[value], gates[value].width
                    number[value] = numbers.setdefault((step, kind[1], count[kind]), len(numbers))
                    count[kind] += 1
                open_sums.update(value for value in step.exports if users[value] == 1)
                continue
            op, width, operands, parameter = gates[step]
            private = [operand for operand in operands if index[operand] != PUBLIC]
            if len(private) == 1 and op in _OFFSETS:
                number[step] = number[private[0]]
            elif private and all(number[operand] != NO_SHARE for operand in private):
                parts = frozenset(map(read, operands)) if op is Op.XOR else (*map(read, operands),)
                key = op, width, parameter, parts
                if key not in numbers:
                    numbers[key] = len(numbers) if self._is_affine(step) else NO_SHARE
                number[step] = numbers[key]
            elif op is Op.XOR and (sums := [v for v in private if v in open_sums]):
                # The product of two shares of one index is glue, and may be added last.
                number[step], number[sums[0]] = number[sums[0]], NO_SHARE
                open_sums.update([step] if users[step] == 1 else [])
        first: dict[int, dict[int, int]] = defaultdict(dict)
        for value, own in enumerate(number):
            if own != NO_SHARE:
                first[own].setdefault(index[value], value)
        shares = range(network.circuit.shares)
        self.complete = {  # by its number, the first value of each index, if each has one
            own: tuple([at[share] for share in shares])
            for own, at in first.items()
            if at.keys() >= set(shares)
        }

    def _is_affine(self, value: int) -> bool:
        gates = self.network.circuit.gates
        if gates[value].op is Op.XOR or gates[value].op in LINEAR_MAPS:
            return True
        terms = expand(gates, [value], self.supports)[1]
        return terms is not None and all(len(factors) <= 1 for factors, _ in terms)

    def sort(self, shares: Iterable[int], taken: Collection[int]) -> list[Sharing]:
        """Group values by their numbers, and fill the gaps with values that are not `taken`."""
        index = self.network.indices.of
        found: dict[tuple[int, int], list[int | None]] = {}
        for value in shares:
            key, copy = self.number[value], 0
            while (slots := found.get((key, copy))) and slots[index[value]] is not None:
                copy += 1
            if not slots:
                slots = found[key, copy] = [None] * self.network.circuit.shares
            slots[index[value]] = value
        for (key, copy), slots in found.items():
            for share, value in enumerate(() if copy else self.complete.get(key, ())):
                if slots[share] is None and value not in taken:
                    slots[share] = value
        return [tuple(slots) for slots in found.values()]

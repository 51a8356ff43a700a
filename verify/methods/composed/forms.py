"""Shares as linear forms over GF(2), which tell apart the sharings that one word holds."""

from collections.abc import Hashable, Sequence

from maskproof.reference.ops import Op
from maskproof.verify.limits import Limits
from maskproof.verify.methods.composed.indices import PUBLIC
from maskproof.verify.methods.composed.network import Network, Obstacle
from maskproof.verify.witness.expansion import expand


class NotApplicable(Obstacle):
    """The network has other parts than the tight test knows."""


class Forms:
    """A *variable* is one bit of an input or of a gadget's output, and a form is a vector of them.

    Each bit of a value of index i is the sum of share i of the variables in its vector, plus
    something public. So values with equal vectors, one of each index, are a sharing.
    """

    def __init__(self, network: Network, supports: Sequence[int], limits: Limits) -> None:
        self.number: dict[int, int] = {}  # for each value that has a form, its place in `vectors`
        self.vectors: list[tuple[int, ...]] = []  # one for each bit
        self._network, self._supports, self._limits = network, supports, limits
        self._numbers: dict[tuple[int, ...], int] = {}
        self._images: dict[Hashable, int | None] = {}
        self._variables = self._bytes = 0

    def add_sharing(self, shares: Sequence[int], mask: int = -1) -> int:
        """Make a variable of each bit in `mask`; the others must be zero. Returns their set."""
        first, vectors = self._variables, []
        for bit in range(self._network.circuit.gates[shares[0]].width):
            vectors.append((mask >> bit & 1) << self._variables)
            self._variables += mask >> bit & 1
        self.number.update(dict.fromkeys(shares, self._numbered(tuple(vectors))))
        return (1 << self._variables) - (1 << first)

    def add_glue(self, value: int) -> None:
        """Give it a form, if it is affine in values that have one or are public."""
        gates, index = self._network.circuit.gates, self._network.indices.of
        op, width, operands, parameter = gates[value]
        if not operands or any(index[v] != PUBLIC and v not in self.number for v in operands):
            return
        # All that the image depends on, and so mostly the same for each share. A constant's
        # support is its value.
        read = [(self.number.get(v), self._supports[v], gates[v].op is Op.CONST) for v in operands]
        key = op, width, parameter, len(set(operands)), *read
        if key not in self._images:
            self._images[key] = self._image(value)
        if (image := self._images[key]) is not None:
            self.number[value] = image

    def _image(self, value: int) -> int | None:
        gates = self._network.circuit.gates
        read, terms = expand(gates, [value], self._supports)
        if terms is None or any(len(factors) > 1 for factors, _ in terms):
            return None
        vectors = [0] * gates[value].width
        for factors, targets in terms:
            for source, bit in factors:
                if read[source] in self.number:
                    for target in targets:
                        vectors[target] ^= self.vectors[self.number[read[source]]][bit]
        return self._numbered(tuple(vectors))

    def _numbered(self, vectors: tuple[int, ...]) -> int:
        number = self._numbers.setdefault(vectors, len(self.vectors))
        if number == len(self.vectors):
            self.vectors.append(vectors)
            self._bytes += sum(vector.bit_length() for vector in vectors) // 8
            if self._bytes > self._limits.memory << 19:
                raise NotApplicable(str(self._limits.out_of_memory()), self._network)
        return number

"""Cancel the masks in a recombined output, by factoring its products.

The XOR of a masked AND's output shares is the sum of all `a_i & b_j`, which factors as the AND of
two recombined inputs. Those are then treated in the same way, down to the secrets. What is left is
the unmasked computation, which a SAT solver can compare where it could never cancel the masks.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from maskproof.verify.logic.bits import Bit, Bits


class Unmasker:
    """Calling it on a bit gives the same function, with as few products as it can find."""

    def __init__(self, bits: Bits) -> None:
        self._bits = bits
        self._done: dict[Bit, Bit] = {}

    def __call__(self, root: Bit) -> Bit:
        bits, done = self._bits, self._done
        factored: dict[Bit, Bit] = {}
        stack = [root]
        while stack:
            bits.tick()
            bit = stack[-1]
            if bit in done:
                stack.pop()
                continue
            if bit not in factored:
                factored[bit] = self._factor(bit)
                stack += self._waiting(factored[bit])
            elif self._waiting(factored[bit]):
                done[bit] = bit  # factoring has led back to it
            else:
                done[bit] = bits.sum(map(self._rebuilt, factored.pop(bit)))
        return done[root]

    def _waiting(self, bit: Bit) -> list[Bit]:
        return [part for pair in self._products(bit) for part in pair if part not in self._done]

    def _rebuilt(self, atom: int) -> Bit:
        if pair := self._bits.factors.get(atom):
            return self._bits.and_(self._done[pair[0]], self._done[pair[1]])
        return frozenset({atom})

    def _products(self, bit: Bit) -> list[tuple[Bit, Bit]]:
        return [pair for atom in sorted(bit) if (pair := self._bits.factors.get(atom))]

    def _factor(self, bit: Bit) -> Bit:
        """Whole factors are the variables at first: that is cheap, and keeps the structure."""
        for variables in (lambda factor: [factor], lambda factor: [frozenset({a}) for a in factor]):
            while (count := len(self._products(bit))) > 1:
                shorter = self._lowest_rank(bit, variables)
                if len(self._products(shorter)) >= count:
                    break
                bit = shorter
        return bit

    def _lowest_rank(self, bit: Bit, variables: Callable[[Bit], Iterable[Bit]]) -> Bit:
        """Dickson's normal form: uv + uA + vB = (u + B)(v + A) + AB, while any product is left."""
        bits = self._bits
        terms = [bit.difference(atom for atom in bit if atom in bits.factors)]
        numbers: dict[Bit, int] = {}
        partners: dict[int, set[int]] = defaultdict(set)
        squares: set[int] = set()

        def multiply(first: set[int], second: set[int]) -> None:
            bits.spend(len(first) * len(second) // 8)
            for these, those in (first, second), (second, first):
                for variable in these:
                    partners[variable] ^= those
            squares.symmetric_difference_update(first & second)

        for pair in self._products(bit):
            a, b = ({numbers.setdefault(v, len(numbers)) for v in variables(f)} for f in pair)
            multiply(a, b)
        meaning = list(numbers)
        for u in range(len(meaning)):
            if partners[u]:
                v = min(partners[u])
                of_u, of_v = partners.pop(u) - {v}, partners.pop(v) - {u}
                for gone, others in (u, of_u), (v, of_v):
                    for variable in others:
                        partners[variable].remove(gone)
                multiply(of_u, of_v)
                left, right = (bits.sum(meaning[i] for i in s) for s in ({u, *of_v}, {v, *of_u}))
                terms.append(bits.and_(left, right))
        return bits.sum([*terms, *(meaning[variable] for variable in squares)])

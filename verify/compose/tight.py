"""The test of Belaïd, Goudarzi and Rivain (ASIACRYPT 2018), on a placement of refreshes.

Inputs, products and refreshes give fresh variables, so each operand of a product is a space of
linear forms in their bits. An attack recovers a form of one operand, the target, from every share.
It can use a product if one operand, with the forms gathered so far, gives such a form; the other
operand is then gathered. It succeeds if the gathered forms alone give one. On words with rotations
this may see an attack where there is none, but it misses none.
"""

from collections.abc import Container, Iterator
from functools import reduce
from operator import or_, xor
from typing import NamedTuple

from maskproof.reference.ops import Op
from maskproof.verify.compose.placement import Copy, Placement
from maskproof.verify.compose.program import Use
from maskproof.verify.limits import ROUND, Limits
from maskproof.verify.logic.spaces import Space, intersection, members, span

_Word = tuple[int, ...]  # a form for each bit


class Attack(NamedTuple):
    target: Use
    products: list[int]


class Forms:
    """The operands of some products, with only the `opened` share-wise steps looked into."""

    def __init__(
        self, placement: Placement, products: list[int], opened: Container[int] | None = None
    ) -> None:
        self.placement = placement
        self.readers: dict[Copy, list[Use]] = {}  # of each sharing that the operands come from
        self.inner: list[int] = []  # the steps looked into, last first
        steps = placement.program.steps
        operands = [(product, side) for product in products for side in (0, 1)]
        for use in operands:
            self.readers.setdefault(placement.read(use), []).append(use)
        for index in reversed(range(max(products, default=0))):
            wanted = (index, 0) in self.readers and (opened is None or index in opened)
            if wanted and steps[index].operands and not steps[index].is_product:
                self.inner.append(index)
                for use in ((index, k) for k in range(len(steps[index].operands))):
                    self.readers.setdefault(placement.read(use), []).append(use)
        words = self._words()
        self.operands = {use: words[placement.read(use)] for use in operands}
        self._supports = {use: reduce(or_, space) for use, space in self.operands.items()}

    def _words(self) -> dict[Copy, _Word]:
        program, inner = self.placement.program, set(self.inner)
        words: dict[Copy, _Word] = {}
        variables = 0
        for index, copy in sorted(self.readers):
            step = program.steps[index]
            width = 1 if program.lanewise else step.width
            if copy or index not in inner:
                words[index, copy] = tuple(1 << variables + bit for bit in range(width))
                variables += width
                continue
            a, *b = (words[self.placement.read((index, k))] for k in range(len(step.operands)))
            if step.op in (Op.XOR, Op.NOT):
                words[index, 0] = tuple(map(xor, a, b[0])) if b else a
                continue
            rows = [0] * width
            for form, column in zip(a, step.columns(len(a)), strict=True):
                for bit in members(column):
                    rows[bit] ^= form
            words[index, 0] = tuple(rows)
        return words

    def attack_on(self, target: Use, limits: Limits) -> Attack | None:
        wanted, gathered = span(self.operands[target]), Space()
        support, waiting = self._supports[target], list(self.operands)
        used: list[int] = []
        while usable := [
            use
            for use in waiting
            if self._supports[use] & support
            and intersection(wanted, span(self.operands[use], gathered))
        ]:
            limits.spend(ROUND * len(usable) + len(waiting) * ROUND // 10)
            for product, side in usable:
                waiting.remove((product, side))
                used.append(product)
                support |= self._supports[product, 1 - side]
                gathered = span(self.operands[product, 1 - side], gathered)
                if intersection(wanted, gathered):
                    return Attack(target, sorted({target[0], *used}))
        return None


def attacks(placement: Placement, limits: Limits) -> Iterator[Attack]:
    """None at all means that the circuit is probing secure, given SNI products and refreshes."""
    limits.spend(ROUND * len(placement.program.steps))
    forms = Forms(placement, placement.program.products)
    for target in forms.operands:
        if attack := forms.attack_on(target, limits):
            yield attack


def cause(placement: Placement, attack: Attack, limits: Limits) -> tuple[Forms, bool]:
    """A small part of the circuit that lets the attack through, and whether it does so anywhere.

    If so, every placement fails in which the readers of each of the part's sharings still share
    one, and those of its inner steps are unrefreshed. That needs the target to keep its rank.
    """
    target, products = attack
    for product in attack.products:
        fewer = [other for other in products if other != product]
        if product != target[0] and Forms(placement, fewer).attack_on(target, limits):
            products = fewer
    whole = Forms(placement, products)
    least = span(Forms(Placement(placement.program), [target[0]]).operands[target])

    def suffices(opened: set[int]) -> bool:
        limits.spend(ROUND * (len(opened) + len(products)))
        part = Forms(placement, products, opened)
        same_rank = len(span(part.operands[target])) == len(least)
        return same_rank and part.attack_on(target, limits) is not None

    if not suffices(set(whole.inner)):
        return whole, False
    opened: set[int] = set()
    while not suffices(opened):
        opened.add(whole.inner[len(opened)])
    for index in sorted(opened):
        if suffices(opened - {index}):
            opened.remove(index)
    return Forms(placement, products, opened), True

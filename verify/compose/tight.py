"""The test of Belaïd, Goudarzi and Rivain (ASIACRYPT 2018), on a placement of refreshes.

Inputs, products and refreshes give fresh variables, so each operand of a product is a space of
linear forms in their bits. An attack recovers a form of one operand, the target, from every share.
It can use a product if one operand, with the forms gathered so far, gives such a form; the other
operand is then gathered. It succeeds if the gathered forms alone give one. On words with rotations
this may see an attack where there is none, but it misses none.
"""

from collections.abc import Container, Iterable, Iterator
from functools import reduce
from operator import or_, xor
from typing import NamedTuple

from maskproof.reference.ops import MAX_WIDTH, Op
from maskproof.verify.compose.placement import Copy, Placement
from maskproof.verify.compose.program import Use
from maskproof.verify.limits import ROUND, Limits

Space = tuple[int, ...]  # a form for each bit, above MAX_WIDTH low bits that tag the target's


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
        spaces = self._spaces()
        self.operands = {use: spaces[placement.read(use)] for use in operands}
        self._supports = {use: reduce(or_, space) for use, space in self.operands.items()}

    def _spaces(self) -> dict[Copy, Space]:
        program, inner = self.placement.program, set(self.inner)
        spaces: dict[Copy, Space] = {}
        variables = MAX_WIDTH
        for index, copy in sorted(self.readers):
            step = program.steps[index]
            width = 1 if program.lanewise else step.width
            if copy or index not in inner:
                spaces[index, copy] = tuple(1 << variables + bit for bit in range(width))
                variables += width
                continue
            a, *b = (spaces[self.placement.read((index, k))] for k in range(len(step.operands)))
            if step.op in (Op.XOR, Op.NOT):
                spaces[index, 0] = tuple(map(xor, a, b[0])) if b else a
                continue
            rows = [0] * width
            for form, column in zip(a, step.columns(len(a)), strict=True):
                while column:
                    rows[column.bit_length() - 1] ^= form
                    column ^= 1 << column.bit_length() - 1
            spaces[index, 0] = tuple(rows)
        return spaces

    def attack_on(self, target: Use, limits: Limits) -> Attack | None:
        basis = {
            form.bit_length(): form | 1 << tag
            for tag, form in enumerate(_basis(self.operands[target]).values())
        }
        support, waiting = self._supports[target], list(self.operands)
        used: list[int] = []
        while usable := [
            use
            for use in waiting
            if self._supports[use] & support and _meets(dict(basis), self.operands[use])
        ]:
            limits.spend(ROUND * len(usable) + len(waiting) * ROUND // 10)
            for product, side in usable:
                waiting.remove((product, side))
                used.append(product)
                support |= self._supports[product, 1 - side]
                if _meets(basis, self.operands[product, 1 - side]):
                    return Attack(target, sorted({target[0], *used}))
        return None


def _meets(basis: dict[int, int], space: Iterable[int]) -> bool:
    """Add forms to an echelon basis. True, and unfinished, if they give a form of the target."""
    for form in space:
        while (top := form.bit_length()) in basis:
            form ^= basis[top]
        if top > MAX_WIDTH:
            basis[top] = form
        elif form:
            return True
    return False


def _basis(space: Space) -> dict[int, int]:
    basis: dict[int, int] = {}
    _meets(basis, space)
    return basis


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
    least = _basis(Forms(Placement(placement.program), [target[0]]).operands[target])

    def suffices(opened: set[int]) -> bool:
        limits.spend(ROUND * (len(opened) + len(products)))
        part = Forms(placement, products, opened)
        same_rank = len(_basis(part.operands[target])) == len(least)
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

"""Placements of refreshes, and the rules on them, as clauses for a SAT solver."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from maskproof.verify.compose import tight
from maskproof.verify.compose.maxsat import Clause
from maskproof.verify.compose.placement import Placement
from maskproof.verify.compose.program import Program, Use


class Encoding:
    """The uses of each value fall into classes: one reads it as it is, and each other a refresh."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.variables: dict[tuple[object, ...], int] = {}

    def variable(self, *name: object) -> int:
        return self.variables.setdefault(name, len(self.variables) + 1)

    def refreshed(self, use: Use) -> int:
        return self.variable("refreshed", use)

    def together(self, one: Use, other: Use) -> int:
        return self.variable("together", *sorted((one, other)))

    def first(self, use: Use) -> int:
        """The use is the first of a refresh, and pays for it."""
        return self.variable("first", use)

    def sni(self, product: int) -> int:
        return self.variable("sni", product)

    def classes(self) -> Iterator[Clause]:
        for uses in self.program.uses:
            for index, use in enumerate(uses):
                earlier = [self.together(other, use) for other in uses[:index]]
                yield [-self.refreshed(use), self.first(use), *earlier]
            for one, other in combinations(uses, 2):
                x, y, same = self.refreshed(one), self.refreshed(other), self.together(one, other)
                yield from ([x, y, same], [-same, -x, y], [-same, x, -y])
            for triple in combinations(uses, 3):
                p, q, r = (self.together(*pair) for pair in combinations(triple, 2))
                yield from ([-p, -q, r], [-p, q, -r], [p, -q, -r])

    def typing(self, property: str, optional: Iterable[int]) -> Iterator[Clause]:
        """No two uses of one sharing lead to the same call through NI gadgets alone."""
        program, inputs = self.program, len(self.program.inputs)
        end, stops = len(program.steps), set(program.products).difference(optional)
        entries = [use for uses in program.uses[:inputs] for use in uses]
        reached: dict[Use, set[int]] = {}
        for value, uses in enumerate(program.uses):
            for use in uses if len(uses) > 1 or value < inputs else ():
                yield from self._paths(use, stops, reached.setdefault(use, set()))
            for one, other in combinations(uses, 2):
                yield from self._apart(one, other, reached, [-self.together(one, other)])
        for one, other in combinations(entries, 2) if property == "pini" else ():
            yield from self._apart(one, other, reached, [*map(self.refreshed, (one, other))])
        for use in entries if property in ("sni", "pini") else ():
            if end in reached[use]:
                yield [self.refreshed(use), -self.variable("reaches", use, end)]

    def _paths(self, start: Use, stops: set[int], reached: set[int]) -> Iterator[Clause]:
        program, waiting = self.program, [start[0]]
        reached.add(start[0])
        yield [self.variable("reaches", start, start[0])]
        while waiting:
            index = waiting.pop()
            if index == len(program.steps) or index in stops:
                continue
            cut = [-self.variable("reaches", start, index)]
            cut += [self.sni(index)] if program.steps[index].is_product else []
            for use in program.uses[index]:
                yield [*cut, self.refreshed(use), self.variable("reaches", start, use[0])]
                if use[0] not in reached:
                    reached.add(use[0])
                    waiting.append(use[0])

    def _apart(
        self, one: Use, other: Use, reached: Mapping[Use, set[int]], unless: Clause
    ) -> Iterator[Clause]:
        for index in sorted(reached[one] & reached[other] - {len(self.program.steps)}):
            yield [*unless, *(-self.variable("reaches", use, index) for use in (one, other))]

    def against(self, part: tight.Forms, anywhere: bool) -> Clause:
        """A clause that excludes the placements in which this part is as it is."""
        if anywhere:
            clause = [self.refreshed(use) for x in part.inner for use in part.readers[x, 0]]
            for first, *others in part.readers.values():
                clause += (-self.together(first, other) for other in others)
            return clause
        read = {use: copy for copy, uses in part.readers.items() for use in uses}
        return [self.refreshed(use) * (-1 if copy[1] else 1) for use, copy in read.items()] + [
            self.together(one, other) * (-1 if read[one] == read[other] else 1)
            for one, other in combinations(read, 2)
            if read[one][0] == read[other][0]
        ]

    def pinned(self, placement: Placement, value: int) -> Iterator[Clause]:
        """The value is computed and refreshed as in the placement."""
        uses = self.program.uses[value]
        if self.program.steps[value].is_product:
            yield [self.sni(value) * (-1 if value in placement.cheap else 1)]
        for use in uses:
            yield [self.refreshed(use) * (1 if use in placement.copies else -1)]
        for one, other in combinations(uses, 2):
            same = placement.read(one) == placement.read(other)
            yield [self.together(one, other) * (1 if same else -1)]

    def decode(self, model: set[int], optional: Iterable[int]) -> Placement:
        copies = {}
        for uses in self.program.uses:
            for use in (each for each in uses if self.refreshed(each) in model):
                mates = (x == use or self.together(x, use) in model for x in uses)
                copies[use] = next(number for number, mate in enumerate(mates, 1) if mate)
        cheap = frozenset(product for product in optional if self.sni(product) not in model)
        return Placement(self.program, copies, cheap)

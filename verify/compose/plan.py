"""Choose the cheapest masked circuit that any of the composition rules accepts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from maskproof.verify.compose.gadgets import Gadget, Menu, counts
from maskproof.verify.compose.placement import Copy, Placement
from maskproof.verify.compose.program import Program
from maskproof.verify.compose.solve import Problem
from maskproof.verify.limits import BILLION, LimitHit, Limits
from maskproof.verify.limits.budget import Budget

# Where no timeout is given. The bitsliced AES S-box takes 0.5 billion for probing security.
SEARCH_STEPS = 30 * BILLION


class Call(NamedTuple):
    """Sharings are numbered: the inputs first, then the output of each call."""

    gadget: Gadget
    arguments: tuple[int, ...]
    width: int  # of its output
    line: int


@dataclass(frozen=True)
class Plan:
    """A masked circuit, and the rule by which it has its property."""

    placement: Placement
    menu: Menu
    property: str
    strategy: str
    rule: str

    @cached_property
    def _flat(self) -> tuple[list[Call], list[int]]:
        program, calls = self.placement.program, list[Call]()
        inputs = len(program.inputs)
        numbers: dict[Copy, int] = {(index, 0): index for index in range(inputs)}

        def arguments(reader: int, count: int) -> Iterator[int]:
            for copy in (self.placement.read((reader, k)) for k in range(count)):
                if copy not in numbers:
                    width = program.steps[copy[0]].width
                    numbers[copy] = inputs + len(calls)
                    calls.append(Call(self.menu.refresh(width), (numbers[copy[0], 0],), width, 0))
                yield numbers[copy]

        for index, step in enumerate(program.steps[inputs:], inputs):
            operands = tuple(arguments(index, len(step.operands)))
            numbers[index, 0] = inputs + len(calls)
            calls.append(Call(self._gadget(index), operands, step.width, step.line))
        return calls, list(arguments(len(program.steps), len(program.results)))

    def _gadget(self, index: int) -> Gadget:
        steps = self.placement.program.steps
        step = steps[index]
        if not step.is_product:
            return Gadget.sharewise(step, steps[step.operands[0]].width)
        if self.rule == "pini":
            return self.menu.pini(step, self.strategy)
        return self.menu.ni(step) if index in self.placement.cheap else self.menu.sni(step)

    @cached_property
    def program(self) -> Program:
        return self.placement.program

    @cached_property
    def calls(self) -> list[Call]:
        return self._flat[0]

    @cached_property
    def results(self) -> list[int]:
        return self._flat[1]

    @cached_property
    def widths(self) -> list[int]:
        """The word size of each sharing."""
        return [self.program.word] * len(self.program.inputs) + [x.width for x in self.calls]

    @cached_property
    def gadgets(self) -> Counter[Gadget]:
        return Counter(call.gadget for call in self.calls)

    @cached_property
    def price(self) -> int:
        return sum(self.menu.price(gadget) * times for gadget, times in self.gadgets.items())

    @cached_property
    def refreshes(self) -> int:
        return sum(times for x, times in self.gadgets.items() if x.is_refresh or x.first)

    @cached_property
    def randoms(self) -> int:
        return sum(counts(x, self.menu.shares)[0] * times for x, times in self.gadgets.items())

    @cached_property
    def operations(self) -> int:
        return sum(counts(x, self.menu.shares)[1] * times for x, times in self.gadgets.items())


def rules(program: Program, property: str, strategy: str) -> list[str]:
    """The rules that can establish the property."""
    found = ["pini"]
    if strategy != "pini" and property == "probing":
        found.append("tight")
    if strategy != "pini" and (property != "pini" or len(program.results) == 1):
        found.append("typing")
    return found


def choose(
    program: Program, menu: Menu, property: str, strategy: str, persist: bool = True
) -> tuple[Plan, str | None]:
    """The cheapest plan found, and the limit that was hit if it is not known to be the cheapest.

    Without `persist`, a hard problem gets only the stages that end by themselves.
    """
    end = len(program.steps)
    last = {(end, k): 1 for k in range(len(program.results))} if property == "sni" else {}
    best = Plan(Placement(program, last), menu, property, strategy, "pini")
    products = {x: program.steps[x] for x in program.products} if strategy == "mix" else {}
    extra = {x: menu.price(menu.sni(s)) - menu.price(menu.ni(s)) for x, s in products.items()}
    refresh_prices = [menu.price(menu.refresh(step.width)) for step in program.steps]
    limits, limit = Limits.within(Budget.of(menu.timeout, None)), None
    if persist:
        limits = limits.by_default(SEARCH_STEPS)
    problems = []
    for rule in rules(program, property, strategy)[1:]:
        sni_prices = {x: price for x, price in extra.items() if price and rule == "typing"}
        problems.append(Problem(program, rule, property, refresh_prices, sni_prices, limits))

    def bound(problem: Problem) -> int:
        """What the best plan costs beyond this rule's circuit with no refresh."""
        bare = Placement(program, {}, frozenset(problem.sni_prices))
        return best.price - replace(best, rule=problem.rule, placement=bare).price

    # Each stage runs for every rule before the next, so that no rule uses up the others' time.
    stages = [Problem.greedy, Problem.attempt, Problem.polish, *[Problem.finish] * persist]
    for stage in stages:
        for problem in reversed(problems):
            try:
                if not problem.settled and bound(problem) > 0:
                    stage(problem, bound(problem))
            except LimitHit as reason:
                limit = str(reason)
            if problem.best:
                found = replace(best, rule=problem.rule, placement=problem.best)
                best = min(best, found, key=lambda each: each.price)
    if all(problem.settled or bound(problem) <= 0 for problem in problems):
        return best, None
    return best, limit or "the solver was given a fixed amount of work"

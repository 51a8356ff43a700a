"""The SAT solver and the MaxSAT search agree with enumeration."""

import math
import random
from itertools import combinations, product

import pytest

from maskproof.verify._engine import Sat
from maskproof.verify.compose.maxsat import Hard, MaxSat
from maskproof.verify.limits import Limits

LIMITS = Limits(None, 1024, 1, None, 0.0)
VARIABLES = range(1, 10)


def literals(source, count):
    return [source.choice((1, -1)) * variable for variable in source.sample(VARIABLES, count)]


def models(clauses):
    every = map(set, product(*((variable, -variable) for variable in VARIABLES)))
    return [each for each in every if all(each.intersection(clause) for clause in clauses)]


def signed(true):
    return {variable if variable in true else -variable for variable in VARIABLES}


def pigeons(holes):
    """One pigeon too many. Variable `p * holes + h + 1` puts pigeon p in hole h."""
    rows = [[p * holes + h + 1 for h in range(holes)] for p in range(holes + 1)]
    columns = zip(*rows, strict=True)
    return rows + [[-x, -y] for column in columns for x, y in combinations(column, 2)]


def test_models_and_cores():
    answers = set()
    for source in map(random.Random, range(100)):
        sat, clauses = Sat(), [literals(source, 3) for _ in range(25)]
        sat.add(clauses)
        every = models(clauses)
        for assumed in (literals(source, 3) for _ in range(4)):
            answers.add(answer := sat.solve(assumed, 1000))
            if answer:
                assert signed(sat.model()) in [each for each in every if each >= {*assumed}]
            else:
                core = set(sat.core())
                assert core <= {*assumed} and not any(each >= core for each in every)
    assert answers == {True, False}


def test_a_search_stops_at_its_conflicts_and_can_go_on():
    (sat := Sat()).add(pigeons(7))
    assert sat.solve([], 100) is None
    assert 50 < sat.conflicts < 200
    for ask in sat.model, sat.core, lambda: sat.add([[1, 0]]), lambda: sat.solve([0], 1):
        with pytest.raises(ValueError):
            ask()
    assert sat.solve([], 10**6) is False


@pytest.mark.parametrize("seed", range(150))
def test_the_model_is_a_cheapest_one(seed):
    source = random.Random(seed)
    prices = {-variable: source.choice((0, 1, 1, 2, 5)) for variable in VARIABLES}
    solver, clauses = MaxSat(len(VARIABLES), prices, LIMITS), []

    def cost(model):
        return sum(price for literal, price in prices.items() if literal not in model)

    for _ in range(4):
        # Clauses of positive literals overlap in many ways, so that cores hold earlier counters.
        more = [source.sample(VARIABLES, source.randint(2, 5)) for _ in range(5)]
        clauses += [*more, literals(source, 2)]
        solver.add(clauses[-6:])
        if not (every := models(clauses)):
            assert solver.cheapest(1000, math.inf) is None
            break
        least = min(map(cost, every))
        assert solver.cheapest(least, math.inf) is None
        found = signed(solver.cheapest(least + 1, math.inf))
        assert (found in every, cost(found)) == (True, least)


def test_a_hard_problem_is_given_up():
    (solver := MaxSat(11 * 10, {}, LIMITS)).add(pigeons(10))
    with pytest.raises(Hard):
        solver.cheapest(1, 100)

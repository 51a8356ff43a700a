"""The choices that `compose` makes, against brute force and the flat engine."""

from dataclasses import replace
from fractions import Fraction
from itertools import chain, combinations, product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from maskproof.reference import Word, unmasked
from maskproof.reference.field import multiply
from maskproof.reference.specs import aes, ascon
from maskproof.verify import pages
from maskproof.verify.audit.counts import count
from maskproof.verify.check import PROPERTIES
from maskproof.verify.compose import compose, composition, solve, table, tight
from maskproof.verify.compose.composition import FUNCTIONS, STRATEGIES, traced
from maskproof.verify.compose.gadgets import Menu
from maskproof.verify.compose.placement import Placement
from maskproof.verify.compose.plan import Plan, choose
from maskproof.verify.compose.program import read
from maskproof.verify.limits import Limits
from maskproof.verify.methods import flat

LIMITS = Limits(None, 1024, 1, None, 0.0)
BITWISE = {
    "xor": lambda a, b: a ^ b,
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "and_sum": lambda a, b: a & (a ^ b),
    "not": lambda a, b: ~a,
}
ON_WORDS = BITWISE | {
    "rol": lambda a, b: a.rol(1),
    "shl": lambda a, b: a << 1,
    "mask": lambda a, b: a & 2,
    "set": lambda a, b: a | 1,
    "mul": multiply,
    "scale": lambda a, b: multiply(a, 3),
    "and_rol": lambda a, b: a & b.rol(1),
}


def function_of(recipe, operations=ON_WORDS):
    lines, results = recipe

    def function(x, y):
        values = [x, y]
        for name, i, j in lines:
            values.append(operations[name](values[-1 - i % len(values)], values[j % len(values)]))
        return values[-results:]

    return function


def recipes(operations, size):
    line = st.tuples(st.sampled_from(sorted(operations)), st.integers(0, 1), st.integers(0, 5))
    return st.tuples(st.lists(line, min_size=2, max_size=size), st.integers(1, 2))


def typed(plan):
    """`well_typed`, `isolated` and `pini_typed`, as Compose.v words them."""
    m = len(plan.program.inputs)
    types = [[0 if plan.property == "pini" else a] for a in range(m)]
    for call in plan.calls:
        cost = [label for argument in call.arguments for label in types[argument]]
        if len(set(cost)) < len(cost):
            return False
        types.append([len(types), *(cost if call.gadget.claim == "ni" else [])])
    isolated = all(label >= m for result in plan.results for label in types[result])
    return isolated or plan.property in ("probing", "ni")


def passes_tight(plan):
    return next(tight.attacks(plan.placement, LIMITS), None) is None


def placements(program):
    def partitions(size):
        return [
            classes
            for classes in product(range(size + 1), repeat=size)
            if all(c <= 1 + max(classes[:i], default=0) for i, c in enumerate(classes))
        ]

    uses = list(chain(*program.uses))
    for choice in product(*(partitions(len(each)) for each in program.uses)):
        yield Placement(program, {u: c for u, c in zip(uses, chain(*choice), strict=True) if c})


def searched(circuit, property):
    return flat.decide(circuit, property, circuit.shares - 1, "value", "word", LIMITS)


@settings(max_examples=30)
@given(
    recipes(ON_WORDS, 4),
    st.sampled_from(PROPERTIES),
    st.sampled_from([3, 4, 5]),
    st.sampled_from([0, 1, 80]),
)
def test_no_placement_is_cheaper(recipe, property, shares, random_cost):
    program = read(function_of(recipe), 2)
    assume(program.products and len(program.sources) <= 8)
    plan, limit = choose(program, Menu(shares, Fraction(random_cost), None), property, "mix")
    subsets = [frozenset(x) for k in range(5) for x in combinations(program.products, k)]
    prices = [choose(program, plan.menu, property, each)[0].price for each in ("sni", "pini")]
    assert limit is None and plan.price <= min(prices)
    accepted = [plan.price] if plan.rule == "pini" else []
    for placement in placements(program):
        if property != "pini" or len(program.results) == 1:
            for cheap in subsets:
                other = replace(plan, rule="typing", placement=replace(placement, cheap=cheap))
                accepted += [other.price] if typed(other) else []
        other = replace(plan, rule="tight", placement=placement)
        if property == "probing" and other.price <= plan.price and passes_tight(other):
            accepted.append(other.price)
    assert plan.price == min(accepted)


@settings(max_examples=100)
@given(recipes(ON_WORDS, 7))
def test_the_clauses_learnt_from_attacks_exclude_no_cheaper_placement(recipe):
    program = read(function_of(recipe), 2)
    assume(len(program.sources) <= 13 and max(map(len, program.uses)) <= 4)
    problem = solve.Problem(program, "tight", "probing", [1] * len(program.steps), {}, LIMITS)
    problem.finish(99)
    fewest = len(problem.best.refreshes)
    assert not list(tight.attacks(problem.best, LIMITS))
    for placement in placements(program) if fewest > 1 else [Placement(program)]:
        if len(placement.copies) < 5 and len(placement.refreshes) < fewest:
            assert next(tight.attacks(placement, LIMITS), None)


@settings(max_examples=50)
@given(
    st.data(), st.sampled_from(PROPERTIES), st.sampled_from(STRATEGIES), st.sampled_from([1, 80])
)
def test_the_flat_engine_confirms_the_result(data, property, strategy, random_cost):
    shares, word, operations = data.draw(st.sampled_from([(3, 1, BITWISE), (2, 2, ON_WORDS)]))
    function = function_of(data.draw(recipes(operations, 3)))
    options = {"property": property, "strategy": strategy, "random_cost": random_cost}
    masked = compose(function, shares=shares, word=word, **options)
    assert (masked.check.verdict, masked.optimal, masked.tested) == ("holds", True, 4**word)
    assert searched(masked.check.circuit, property) is None
    counted = count(masked.check.circuit)
    assert (masked.randoms, masked.operations) == (counted["randoms"], counted["operations"])


@pytest.mark.parametrize("name", ["aes_sbox", "ascon_sbox"])
@pytest.mark.parametrize("property", ["probing", "ni", "sni"])
def test_each_refresh_and_each_sni_product_is_needed(name, property):
    program = read(*FUNCTIONS[name])
    plan, _ = choose(program, Menu(8, Fraction(10), None), property, "mix")
    placement = plan.placement
    assert plan.rule == "typing" and typed(plan) and placement.refreshes
    weaker = [placement.without(refresh) for refresh in placement.refreshes]
    weaker += [
        replace(placement, cheap=placement.cheap | {x})
        for x in set(program.products) - placement.cheap
    ]
    assert not any(typed(replace(plan, placement=each)) for each in weaker)


@pytest.mark.parametrize(
    ("function", "word", "shares"),
    [
        (lambda x: x & x.rol(1), 2, 2),
        (lambda x: multiply(multiply(x, x), x), 2, 2),
        (lambda x, y: [x & y, y & (x ^ y), (x ^ y) & x], 1, 3),
    ],
)
def test_without_its_refresh_the_circuit_is_broken(function, word, shares):
    program, menu = read(function, word), Menu(shares, Fraction(10), None)
    plan, _ = choose(program, menu, "probing", "sni")
    assert plan.refreshes == 1 and searched(traced(plan), "probing") is None
    bare = Plan(Placement(program), menu, "probing", "sni", "tight")
    assert not passes_tight(bare) and searched(traced(bare), "probing") is not None


def test_one_refresh_serves_several_uses():
    def function(x):
        return [x & x.rol(1), x & x.rol(2), x & x.rol(3)]

    masked = compose(function, shares=4, strategy="sni", property="ni")
    assert (masked.refreshes, masked.check.verdict) == (1, "holds")


def test_the_tight_test_saves_refreshes():
    probing, ni = (
        compose("aes_sbox_bitsliced", shares=3, strategy="sni", property=property)
        for property in ("probing", "ni")
    )
    assert (probing.rule, probing.refreshes, probing.multiplications) == ("tight", 0, {"isw": 32})
    assert ni.rule == "typing" and ni.refreshes > 0 and typed(ni._plan)
    assert probing.check.verdict == ni.check.verdict == "holds"


def test_the_cost_of_randomness_changes_the_choice():
    cheap, dear = (
        compose(lambda x: x & x.rol(1), shares=4, random_cost=cost) for cost in (0.5, 80)
    )
    assert cheap.operations < dear.operations and cheap.randoms > dear.randoms


def test_a_timeout_leaves_a_secure_plan_that_is_not_called_optimal():
    program = read(*FUNCTIONS["aes_sbox_bitsliced"])
    plan, limit = choose(program, Menu(2, Fraction(10), 1e-9), "ni", "mix")
    assert "timeout" in limit and plan.rule == "pini"
    assert composition.recheck(traced(plan), "ni", None).verdict == "holds"


def test_a_problem_too_large_to_state_keeps_the_greedy_plan(monkeypatch):
    monkeypatch.setattr(solve, "MAX_CLAUSES", 10)
    masked = compose("aes_sbox", shares=3, strategy="sni")
    assert (masked.optimal, masked.check.verdict) == (False, "holds")
    assert "clauses" in masked.limit and masked.refreshes < 4


def test_the_recheck_catches_a_bad_plan(monkeypatch):
    def careless(program, menu, property, strategy):
        return Plan(Placement(program), menu, property, strategy, "typing"), None

    monkeypatch.setattr(composition, "choose", careless)
    assert compose(lambda x: x & x.rol(1), shares=2, word=2).check.verdict == "broken"


@pytest.mark.parametrize(
    "function",
    [
        lambda x: (x << 3 | x >> 29) & 0xFFFFFFFF,
        lambda x, y: (x << 16) | (y & 0xFFFF),
        lambda x: (x & x) | x,
        lambda x: x.clmul(x) ^ (x ^ x),
        lambda x, y: [x & y, x + y, x][-1],
    ],
)
def test_what_is_linear_or_unused_costs_no_random(function):
    masked = compose(function, shares=2)
    assert (masked.randoms, masked.check.verdict) == (0, "holds")


def test_the_built_in_functions_are_the_sboxes():
    def on_bits(function, value, size):
        bits = function(*(Word(value >> size - 1 - i & 1, 1) for i in range(size)))
        return sum(int(bit) << size - 1 - i for i, bit in enumerate(bits))

    for byte in range(256):
        assert unmasked.aes_sbox(Word(byte, 8)) == aes.sbox(byte)
        assert on_bits(unmasked.aes_sbox_bitsliced, byte, 8) == aes.sbox(byte)
    assert bytes(on_bits(unmasked.ascon_sbox, value, 5) for value in range(32)) == ascon.SBOX


@pytest.mark.parametrize(
    ("name", "property", "shares"),
    [
        pytest.param(*each, n, marks=[pytest.mark.full] * ("sliced" in each[0] and n > 3))
        for each in table.TABLES
        for n in table.SHARES
    ],
)
def test_the_tables_in_the_docs_are_current(name, property, shares):
    assert table.row(name, property, shares) in pages.measured("compose")["rows"]

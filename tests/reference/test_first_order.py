"""The two-share gates, adders and conversions compute what they should, at every width."""

import operator
from inspect import signature
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.reference import biryukov, coron, komano, two_share
from maskproof.reference.faulty import biryukov as printed_biryukov
from maskproof.reference.faulty import komano as printed_komano
from tests.support.masker import Masker, seeds, unmask, words

BINARY = {
    operator.and_: [
        two_share.biryukov_and,
        two_share.biryukov_and_dual,
        two_share.biryukov_and_sni,
        two_share.trichina_and,
        printed_biryukov.biryukov_and_random_last,
    ],
    operator.or_: [two_share.biryukov_or, two_share.biryukov_or_sni, two_share.de_morgan_or],
    operator.add: [
        coron.coron_add,
        biryukov.biryukov_add,
        komano.komano_add,
        printed_biryukov.biryukov_add_printed,
        printed_biryukov.biryukov_add_printed_by_komano,
        printed_komano.komano_add_leaky,
    ],
    operator.sub: [coron.coron_sub, biryukov.biryukov_sub, biryukov.biryukov_sub_carry_in],
}
A2B = [
    coron.coron_a2b,
    biryukov.biryukov_a2b,
    komano.komano_a2b,
    printed_biryukov.biryukov_a2b_printed,
    printed_komano.komano_a2b_printed,
]

operands = st.integers(1, 64).flatmap(lambda k: st.tuples(st.just(k), words(k), words(k)))


def apply(function, width, x, y, seed=0, **options):
    masker = Masker(seed, width)
    if "rand" in signature(function).parameters:
        options["rand"] = masker
    return unmask(function(masker.share(x), masker.share(y), **options))


@pytest.mark.parametrize(
    ("function", "plain"), [(f, plain) for plain, functions in BINARY.items() for f in functions]
)
class TestBinary:
    @settings(max_examples=30)
    @given(operands=operands, seed=seeds)
    def test_equals_the_plain_operation(self, function, plain, operands, seed):
        width, x, y = operands
        assert apply(function, width, x, y, seed) == plain(x, y) % 2**width

    def test_the_longest_carry_chain_at_every_width(self, function, plain):
        for width in range(1, 65):
            for x, y in ((0, 0), (2 ** (width - 1) - 1, 1)):
                assert apply(function, width, x, y) == plain(x, y) % 2**width


@pytest.mark.parametrize("function", A2B)
@settings(max_examples=40)
@given(operands=operands, seed=seeds)
def test_conversions_keep_the_secret_and_the_mask(function, operands, seed):
    width, x, _ = operands
    masker = Masker(seed, width)
    arithmetic = masker.share(x, remove=operator.sub)
    boolean = function(arithmetic, masker)
    assert (unmask(boolean), boolean[1]) == (x, arithmetic[1])
    assert coron.goubin_b2a(boolean, masker) == arithmetic


def test_the_printed_subtractor_is_wrong_just_above_each_power_of_two():
    subtract = printed_biryukov.biryukov_sub_printed
    assert [k for k in range(1, 65) if apply(subtract, k, 0, 0)] == [3, 5, 9, 17, 33]
    assert apply(subtract, 5, 0, 0) == 16


def adds(function, width, **options):
    return all(apply(function, width, 3, 5, seed, **options) == 8 for seed in range(40))


@pytest.mark.parametrize("width", [4, 8, 32])
def test_komanos_adder_needs_all_three_repairs(width):
    subsets = [lines for size in range(4) for lines in combinations((6, 8, 11), size)]
    working = [s for s in subsets if adds(printed_komano.komano_add_printed, width, repaired=s)]
    assert working == [(6, 8, 11)]


@pytest.mark.parametrize("width", [4, 8, 32])
def test_the_other_readings_of_biryukovs_xor_do_not_add(width):
    assert not adds(printed_biryukov.biryukov_add_printed_sharewise, width)
    assert not adds(printed_biryukov.biryukov_add_printed_second_mask, width)

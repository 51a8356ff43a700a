"""The any-order gadgets compute on concrete words what they should, at every size."""

import random
from functools import reduce
from operator import xor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.extraction.readers.python import trace
from maskproof.reference import Word, catalog
from maskproof.reference.gadget import signature_of
from maskproof.reference.sliced import Sliced

MULTIPLICATIONS = [
    *["isw", "bbp", "bcpz", "bcpz_simple_refresh", "bdf", "bdf_with_refresh", "bdf_sliced"],
    *["uma", "uma_with_refresh", "dom", "pini1", "hpc2"],
    *["faulty_isw_printed", "faulty_isw_code", "faulty_uma_printed_brackets"],
    *["faulty_bbp_printed", "faulty_bbp_printed_brackets", "faulty_bbp_code_looped"],
    *["faulty_avx2_code", "faulty_avx512_code"],
]
IDENTITIES = [
    *["simple_refresh", "isw_refresh", "bdf_refresh", "hpc_refresh", "refresh_multiply"],
    *["flawed_refresh_multiply", "faulty_isw_refresh_code", "faulty_hpc_refresh_code"],
]


def share_counts(function):
    allowed = signature_of(function).shares
    if isinstance(allowed, int):
        return [allowed]
    return [n for n in [*range(1, 17), 32] if allowed is None or n in allowed]


def unmask(sharing):
    return reduce(xor, map(int, sharing))


def run(function, inputs, shares, width, seed):
    """Random sharings, the result on them, and the tape that was read."""
    generator, tape = random.Random(seed), []

    def rand():
        tape.append(Word(generator.getrandbits(width), width))
        return tape[-1]

    sharings = [
        [Word(generator.getrandbits(width), width) for _ in range(shares)] for _ in range(inputs)
    ]
    before = [list(sharing) for sharing in sharings]
    result = function(*sharings, rand)
    assert sharings == before
    return sharings, result, tape


@pytest.mark.parametrize("name", MULTIPLICATIONS + IDENTITIES)
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_result_is_right_and_matches_the_traced_circuit(name, data, seed):
    function = catalog.find(name)
    counts = share_counts(function)
    shares = data.draw(st.sampled_from(counts[:-1] if counts[-1] == 32 else counts))
    step = shares if name == "bdf_sliced" else 1
    width = data.draw(st.sampled_from(range(step, 65, step)))
    sharings, result, tape = run(function, 1 + (name in MULTIPLICATIONS), shares, width, seed)
    assert len(result) == shares
    assert unmask(result) == unmask(sharings[0]) & unmask(sharings[-1])

    circuit = trace(function, shares, width)
    sources = [value for port in circuit.inputs for value in port.values] + circuit.randoms
    words = [share for sharing in sharings for share in sharing] + tape
    values = circuit.evaluate(dict(zip(sources, map(int, words), strict=True)))
    assert [values[value] for value in circuit.outputs[0].values] == [int(w) for w in result]


@pytest.mark.parametrize("name", MULTIPLICATIONS + IDENTITIES)
def test_every_share_count(name):
    function = catalog.find(name)
    for shares in share_counts(function):
        if name != "bdf_sliced" or shares < 32:
            sharings, result, _ = run(function, 1 + (name in MULTIPLICATIONS), shares, 64, shares)
            assert unmask(result) == unmask(sharings[0]) & unmask(sharings[-1])


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("faulty_uma_printed", [*range(3, 17), 32]),
        ("faulty_uma_printed_three_shares", [3]),
        ("faulty_uma_code", [3, 7, 11, 15]),
        ("faulty_bbp_code_unrolled", [4]),
    ],
)
def test_wrong_products_are_wrong_at_just_these_share_counts(name, wrong):
    function = catalog.find(name)
    runs = {shares: run(function, 2, shares, 64, shares) for shares in share_counts(function)}
    assert wrong == [n for n, ((a, b), c, _) in runs.items() if unmask(c) != unmask(a) & unmask(b)]


@given(st.sampled_from([2, 4, 8, 16, 32]), st.integers(0, 2**32 - 1), st.data())
def test_sliced_rotation_turns_each_group(shares, value, data):
    distance = data.draw(st.integers(1, shares - 1))
    rotated = int(Sliced(Word(value, 32), shares).rot(distance).word)
    for start in range(0, 32, shares):
        group = Word(value >> start & (1 << shares) - 1, shares)
        assert rotated >> start & (1 << shares) - 1 == int(group.rol(distance))


def test_names_are_unique_and_every_gadget_has_a_summary():
    entries = list(catalog._entries())
    assert len({name for name, _ in entries}) == len(entries)
    assert all(function.__name__ == name and function.__doc__ for name, function in entries)

"""The package's front door."""

import doctest
import random

import pytest

import maskproof
from maskproof import InputError, Machine, check


def refresh(a, rand):
    for index in range(1, len(a)):
        r = rand()
        a[0], a[index] = a[0] ^ r, a[index] ^ r
    return a


def test_a_function_at_a_range_of_share_counts():
    results = check(refresh, "sni", shares=range(2, 5))
    found = [(result.circuit.shares, result.verdict) for result in results]
    assert found == [(2, "holds"), (3, "broken"), (4, "broken")]


@pytest.mark.parametrize(
    ("function", "options", "message"),
    [
        (refresh, {"shares": range(2, 2)}, "holds no share count"),
        (refresh, {"shares": 2, "machine": Machine(args="a=in[2]")}, "only to machine code"),
        (lambda a: [a[0] ^ random.getrandbits(32), a[1]], {"shares": 2}, "rand"),
    ],
)
def test_a_function_is_refused_as_its_file_would_be(function, options, message):
    with pytest.raises(InputError, match=message):
        check(function, **options)


def test_every_name_is_there_and_the_example_runs():
    assert all(callable(getattr(maskproof, name)) for name in maskproof.__all__)
    assert doctest.testmod(maskproof) == (0, 2)
    assert not hasattr(maskproof, "nothing")

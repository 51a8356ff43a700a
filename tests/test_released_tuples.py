"""Callers unpack named tuples, so later fields must not lengthen them."""

import pickle

import pytest

from maskproof.extraction.circuit import Port
from maskproof.extraction.errors import Position
from maskproof.extraction.leakage import Observation
from maskproof.verify.bench import Case


@pytest.mark.parametrize(
    ("kind", "fields", "later"),
    [
        (Port, ("a", (), False), "group"),
        (Observation, ((), Position("f"), "x", 0, None, None), "event"),
        (Case, ("isw", "sni", "value", 2, 0, 0), "target"),
    ],
)
def test_a_later_field_is_kept_but_not_unpacked(kind, fields, later):
    assert not getattr(kind._make(fields), later)
    made = kind(*fields)._replace(**{later: "kept"})
    for copy in made, made._replace(), pickle.loads(pickle.dumps(made)):
        assert (type(copy), tuple(copy), getattr(copy, later)) == (kind, fields, "kept")

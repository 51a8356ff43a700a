"""Vector spaces over GF(2). A vector is an integer, and a space maps leading bits to its basis."""

from collections.abc import Iterable, Iterator

Space = dict[int, int]


def members(mask: int) -> Iterator[int]:
    """The set bits of a long and sparse mask, highest first."""
    while mask:
        bit = mask.bit_length() - 1
        yield bit
        mask ^= 1 << bit


def span(vectors: Iterable[int], space: Space | None = None) -> Space:
    """A new space, of `space` and the vectors."""
    basis = dict(space or {})
    for vector in vectors:
        while vector and (known := basis.get(vector.bit_length())):
            vector ^= known
        if vector:
            basis[vector.bit_length()] = vector
    return basis


def intersection(first: Space, second: Space) -> Space:
    """Zassenhaus's algorithm."""
    if first.keys().isdisjoint(second):
        return {}
    if first == second:
        return first
    sums = {lead: (vector, 0) for lead, vector in second.items()}
    common = []
    for vector in first.values():
        part = vector
        while vector and (known := sums.get(vector.bit_length())):
            vector, part = vector ^ known[0], part ^ known[1]
        if vector:
            sums[vector.bit_length()] = vector, part
        else:
            common.append(part)
    return span(common)

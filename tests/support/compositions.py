"""Random small compositions of sound and unsound gadgets, for comparison with the flat engine."""

from hypothesis import strategies as st

from maskproof.extraction.readers.python import trace
from maskproof.reference.multiplication import bbp, compress, isw, pini1
from maskproof.reference.refresh import hpc_refresh, isw_refresh, simple_refresh
from maskproof.reference.sharewise import invert, rol, shl, xor


def unmasked_product(a, b, rand):
    zero = a[0].constant(0)
    return compress(len(a), lambda i, j: a[i] & b[j], lambda: zero)


def incomplete_product(a, b, rand):
    return compress(len(a), lambda i, j: a[i] & b[j if i else 0], rand)


def refreshed_product(a, b, rand):
    return isw(isw_refresh(a, rand), b, rand)


def two_refreshes(a, rand):
    r = rand()
    return [a[0] ^ r, a[1] ^ r, *a[2:]], isw_refresh(a, rand)


def twist(a, rand):
    """NI, but neither SNI nor PINI from three shares."""
    r = rand()
    return [a[-1] ^ r, a[0] ^ r, *(~share for share in a[1:-1])]


def refresh_with(a, r):
    return [a[0] ^ r, *a[1:-1], a[-1] ^ r]


def spilling_refresh(a, rand, spilt):
    c = isw_refresh(a, rand)
    spilt.append(c[0] ^ a[0])
    return isw_refresh(c, rand)


def _shared_random(a, b, rand):
    r = rand()
    return xor(refresh_with(a, r), refresh_with(b, r))


def _escape(a, b, rand):
    spilt = []
    c = spilling_refresh(a, rand, spilt)
    return [c[0] ^ spilt[0], *c[1:]]


LINEAR = {
    "xor": lambda a, b, rand: xor(a, b),
    "rol": lambda a, b, rand: rol(a, 1),
    "shl": lambda a, b, rand: shl(a, 1),
    "invert": lambda a, b, rand: invert(a),
    "mask": lambda a, b, rand: [share & 1 for share in a],
}
TIGHT = {
    "isw": isw,
    "isw_refresh": lambda a, b, rand: isw_refresh(a, rand),
    "hpc_refresh": lambda a, b, rand: hpc_refresh(a, rand),
}
SOUND = {
    "pini1": pini1,
    "twist": lambda a, b, rand: twist(a, rand),
    "xor_twisted": lambda a, b, rand: xor(twist(a, rand), b),
    "refreshed_product": refreshed_product,
    "simple_refresh": lambda a, b, rand: simple_refresh(a, rand),
    "bbp": lambda a, b, rand: (isw if len(a) % 2 else bbp)(a, b, rand),
    "two_outputs": lambda a, b, rand: xor(*two_refreshes(a, rand)),
    "and_each": lambda a, b, rand: [x & y for x, y in zip(a, b, strict=True)],
}
DOUBTFUL = {
    "unmasked_product": unmasked_product,
    "incomplete_product": incomplete_product,
    "reverse": lambda a, b, rand: a[::-1],
    "xor_reversed": lambda a, b, rand: xor(a, b[::-1]),
    "shared_random": _shared_random,
    "escape": _escape,
}
STEPS = LINEAR | TIGHT | SOUND | DOUBTFUL


def programs(names, length):
    """Steps that each name two earlier sharings, counted back from the latest."""
    earlier = st.integers(0, 3)
    return st.lists(
        st.tuples(st.sampled_from(names), earlier, earlier), min_size=2, max_size=length
    )


def circuit_of(program, shares, width, outputs=1, variables=False):
    def composed(x, y, rand):
        pool = [y, x]
        for name, first, second in program:
            pool.append(STEPS[name](pool[~(first % len(pool))], pool[~(second % len(pool))], rand))
        return pool[-outputs:]

    return trace(composed, shares, width, variables=variables)


_sums = st.lists(
    st.tuples(st.integers(0, 5), st.sampled_from([0, 0, 0, 1])), min_size=1, max_size=3
)
products = st.lists(st.tuples(st.sampled_from([*TIGHT, "isw", "isw"]), _sums, _sums), max_size=4)
"""Multiplications and refreshes, whose operands are sums of rotated earlier sharings."""


def circuit_of_products(steps, shares, width):
    def composed(x, y, z, rand):
        pool = [x, y, z]
        for name, *operands in steps:
            a, b = (xor(*(rol(pool[k % len(pool)], by) for k, by in terms)) for terms in operands)
            pool.append(TIGHT[name](a, b, rand))
        return pool[-1]

    return trace(composed, shares, width)

"""The argument by pairs on vector code, against the flat engine and on broken gadgets."""

import random
from collections import Counter
from itertools import combinations

import pytest

from maskproof.extraction.circuit import Circuit, Leak, Port, Wire
from maskproof.verify.methods import flat
from maskproof.verify.methods.regions.pairwise import is_pairwise
from tests.support import strategies
from tests.support.strategies import HERE, Builder
from tests.verify.methods.test_regions import limits


def sec_h(build, x, blinds=True):
    def cross(a, b):
        return build.times(a, build.times(b, b)), build.times(b, build.times(a, a))

    y = [build.times(a, build.times(a, a)) for a in x]
    for i, j in combinations(range(len(x)), 2):
        r, s = build.random(), build.random()
        u = build.xor(x[j], s) if blinds else x[j]
        y[i] = build.xor(y[i], r)
        y[j] = build.xor(y[j], build.xor(r, *cross(x[i], s), *cross(x[i], u)))
    return y


def mask_last(build, a, b):
    def crossed(i, j, r):
        return r if i < j else build.xor(build.times(a[j], b[i]), build.times(a[i], b[j]), r)

    return strategies.pairwise(build, map(build.times, a, b), crossed)


def lane(gadget, inputs, shares, width=2):
    build = Builder(random.Random(0), "lane", shares, inputs, width)
    build.output(gadget(build, *build.inputs))
    return build.circuit


def vector(lanes):
    """The lanes side by side. A probe sees one wire in all of them."""
    whole, probes = Circuit("vector", HERE), {}
    for each in lanes:
        start = len(whole.gates)
        whole.gates += [
            g._replace(operands=tuple(v + start for v in g.operands)) for g in each.gates
        ]
        whole.randoms += [v + start for v in each.randoms]
        whole.names |= {v + start: f"{name}.{start}" for v, name in each.names.items()}
        for ports, joined in (each.inputs, whole.inputs), (each.outputs, whole.outputs):
            for port in ports:
                wires = tuple(Wire(v + start, HERE) for v in port.values)
                joined.append(Port(f"{port.name}.{start}", wires, group=port.name))
        seen = [(wire.value,) for wire in each.wires] + [leak.values for leak in each.leaks]
        for number, values in enumerate(seen):
            probes.setdefault(number, []).extend(v + start for v in values)
    whole.leaks = [Leak(tuple(values), HERE) for values in probes.values()]
    return whole


SOUND = [(strategies.isw, 2), (strategies.isw_refresh, 1), (sec_h, 1)]
BROKEN = [
    (mask_last, 2),
    (strategies.simple_refresh, 1),
    (lambda build, a: strategies.isw(build, a, a), 1),
    (lambda build, x: sec_h(build, x, blinds=False), 1),
]


@pytest.mark.parametrize(("gadget", "inputs"), SOUND)
def test_gadgets_of_pairs_are_decided_at_eight_shares(gadget, inputs):
    assert is_pairwise(vector([lane(gadget, inputs, 8)] * 3), limits())


@pytest.mark.parametrize(("gadget", "inputs"), BROKEN)
def test_broken_gadgets_are_refused(gadget, inputs):
    circuit = vector([lane(gadget, inputs, 3)] * 2)
    assert flat.decide(circuit, "sni", 2, "value", "word", limits())
    assert not is_pairwise(circuit, limits())


def test_one_broken_lane_is_enough():
    good, bad = (lane(gadget, 2, 3) for gadget in (strategies.isw, mask_last))
    assert not is_pairwise(vector([good, good, bad]), limits())
    assert not is_pairwise(vector([bad, good, good]), limits())


@pytest.mark.parametrize("count", [200, pytest.param(5000, marks=pytest.mark.full)])
def test_what_is_accepted_is_sni_when_flat(count):
    tally = Counter()
    for seed in range(count):
        rng = random.Random(seed)
        gadget, inputs = rng.choice(SOUND)
        shares, width = (3, 2) if gadget is sec_h else (rng.choice([3, 4]), 1)
        good, changed = (lane(gadget, inputs, shares, width) for _ in range(2))
        strategies.mutate(rng, changed)
        circuit = vector([changed, rng.choice([changed, changed, good])])
        accepted = is_pairwise(circuit, limits())
        tally[accepted] += 1
        if accepted:
            assert not flat.decide(circuit, "sni", shares - 1, "value", "word", limits()), seed
    assert min(tally[True], tally[False]) > count / 20, tally

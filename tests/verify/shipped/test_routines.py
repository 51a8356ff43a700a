"""Every shipped routine equals its reference share for share, and keeps to its buffers."""

import operator
from functools import reduce

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from maskproof.verify.shipped.routines import shipped
from maskproof.verify.shipped.running.execute import compare, sample
from tests.support.machines import load

MASK = 0xFFFFFFFF
# Uniform words almost never carry further than a few bits.
RUNS = st.builds(lambda n, at: ((1 << n) - 1) << at & MASK, st.integers(0, 32), st.integers(0, 31))
WORDS = RUNS | st.integers(0, MASK)


@st.composite
def buffers(draw, routine):
    """Uniform buffers, with some chosen words, and chosen secrets in one lane."""
    inputs = sample(routine, draw(st.integers(0, 2**32)))
    for buffer in inputs:
        for index, word in draw(st.lists(st.tuples(st.integers(0, len(buffer) - 1), WORDS))):
            buffer[index] = word
    if routine.shares == 2 and draw(st.booleans()):
        lane = draw(st.integers(0, routine.lanes - 1))
        for name, buffer in zip(routine.operands, inputs, strict=False):
            split = operator.sub if name in routine.arithmetic else operator.xor
            buffer[lane] = reduce(split, buffer[lane :: routine.lanes][1:], draw(WORDS)) & MASK
    return inputs


def agree(routine, examples):
    machine = load(routine)

    @settings(max_examples=examples, phases=[Phase.generate])
    @given(buffers(routine))
    def share_for_share(inputs):
        compare(machine, inputs)

    share_for_share()


each_routine = pytest.mark.parametrize("routine", shipped(), ids=lambda routine: routine.id)


@each_routine
def test_share_for_share(routine):
    agree(routine, {2: 30, 3: 10, 4: 10, 8: 5}.get(routine.shares, 2))


@pytest.mark.full
@each_routine
def test_share_for_share_at_length(routine):
    agree(routine, 600 // routine.shares)

"""Welch's t-test on sums, and the numbering of the points that it is applied to."""

from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

ROUNDING = 1e-6
"""Sums of fractions are taken in single precision, so a smaller relative variance means nothing."""


class Sums(NamedTuple):
    """Over some traces, for each point."""

    traces: int
    values: Floats
    squares: Floats

    @property
    def mean(self) -> Floats:
        return self.values / self.traces


def pooled(a: Sums, b: Sums) -> Sums:
    return Sums(a.traces + b.traces, a.values + b.values, a.squares + b.squares)


def welch(fixed: Sums, random: Sums, *, exact: bool) -> Floats:
    """The t-statistics. Where neither class varies, they are 0 if the two agree, else infinite."""

    def squared_error(sums: Sums) -> Floats:
        square = sums.squares / sums.traces
        floor = 0 if exact else ROUNDING * square
        return np.maximum(square - sums.mean**2, floor) / (sums.traces - 1)

    difference = fixed.mean - random.mean
    with np.errstate(divide="ignore", invalid="ignore"):
        t = difference / np.sqrt(squared_error(fixed) + squared_error(random))
    return np.where(difference == 0, 0.0, t)


class Points:
    """All choices of `order` samples, equal or not, among `window` successive ones.

    They are numbered as in `engine/traces/src/lib.rs`.
    """

    def __init__(self, samples: int, order: int, window: int) -> None:
        self.order, self.window = order, min(window, samples) if order > 1 else 1
        ending = [comb(reach + order - 1, order - 1) for reach in range(self.window)]
        counts = np.array(ending + ending[-1:] * (samples - self.window))
        self.starts = np.cumsum(counts) - counts  # of the points that end at each sample
        self.count = int(counts.sum())

    def samples(self, point: int) -> list[int]:
        last = int(np.searchsorted(self.starts, point, side="right")) - 1
        distances = self._distances()[point - self.starts[last]]
        return [*(last - distance for distance in distances), last]

    def all_samples(self) -> NDArray[np.uint32]:
        """The `samples` of each point, as the columns of an array."""
        points = np.arange(self.count)
        last = np.searchsorted(self.starts, points, side="right") - 1
        back = np.array([(*distances, 0) for distances in self._distances()])
        return np.ascontiguousarray(last - back[points - self.starts[last]].T, dtype=np.uint32)

    def _distances(self) -> list[tuple[int, ...]]:
        """For the points that end at one sample, how far back their other samples lie."""
        choices = combinations_with_replacement(range(self.window), self.order - 1)
        return sorted(choice[::-1] for choice in choices)

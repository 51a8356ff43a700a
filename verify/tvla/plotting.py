"""The plot of a t-test."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from maskproof.extraction.errors import InputError, Position
from maskproof.verify.tvla.result import THRESHOLD, TTest

SUFFIXES = (".png", ".svg", ".pdf")


def require_plottable(path: str | os.PathLike[str]) -> None:
    """Refuse, before a long test, a name under which `plot` would fail."""
    if Path(path).suffix.lower() not in SUFFIXES:
        raise InputError(f"a plot's name ends in {', '.join(SUFFIXES)}", Position(str(path)))
    if not os.path.isdir(Path(path).parent):
        raise InputError("cannot write the plot: there is no such folder", Position(str(path)))


def plot(tests: Sequence[TTest], path: str | os.PathLike[str]) -> None:
    """Draw t against the instructions executed, one panel a test, as PNG, SVG or PDF."""
    from matplotlib.figure import Figure

    require_plottable(path)
    figure = Figure(figsize=(9, 0.4 + 2.6 * len(tests)), layout="constrained")
    for row, test in enumerate(tests, 1):
        axes = figure.add_subplot(len(tests), 1, row)
        steps = np.array([sample.step for sample in test.samples])
        distance = np.array([sample.distance for sample in test.samples])
        # An infinite t runs off the panel.
        top = 1.15 * np.abs(test.t[np.isfinite(test.t)]).max(initial=1.3 * THRESHOLD)
        t = test.t.clip(-top, top)
        series = {"Hamming weight": ~distance, "Hamming distance": distance}
        if test.order > 1:
            series = {"worst product that ends here": np.ones_like(distance)}
        for colour, (label, chosen) in enumerate(series.items()):
            if chosen.any():
                x = steps[chosen] + 0.3 * colour
                axes.vlines(x, 0, t[chosen], f"C{colour}", label=label, rasterized=len(t) > 2000)
        for side in -THRESHOLD, THRESHOLD:
            axes.axhline(side, color="C3", linestyle="--", linewidth=0.8)
        outcome = "flagged" if test.flagged else "passed"
        title = f"{test.gadget}, order {test.order}, {test.traces:,} simulated traces: {outcome}"
        axes.set_title(title, parse_math=False)
        axes.set(xlabel="instruction", ylabel="t", ylim=(-top, top))
        axes.legend(loc="upper left", ncols=2, fontsize="small")
    try:
        figure.savefig(path)
    except OSError as error:
        raise InputError(f"cannot write the plot: {error.strerror}", Position(str(path))) from None

"""Simulates the four sets of traces of a t-test, and compares them."""

import math
import os
import random
import time
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.load import load
from maskproof.extraction.machine.targets import SUFFIXES, Machine
from maskproof.extraction.models import model_for
from maskproof.verify import _engine
from maskproof.verify.check import MAX_JOBS
from maskproof.verify.tvla.result import THRESHOLD, Point, TTest
from maskproof.verify.tvla.samples import Sample, fixed_secrets, gates, ports, samples
from maskproof.verify.tvla.welch import Floats, Points, Sums, pooled, welch

DEFAULT_TRACES = 100_000
MIN_TRACES, MAX_TRACES = 100, 10**10
MAX_NOISE = 1000
ZEROED = {"masks": ("masks",), "tape": ("tape",), "all": ("masks", "tape")}
USUAL_POINTS, MAX_POINTS = 1 << 18, 1 << 22
LEAST_WINDOW = {1: 1, 2: 16, 3: 6}
WORST = 10


def load_code(
    source: str | os.PathLike[str],
    *,
    machine: Machine | None = None,
    word: int | None = None,
    shares: int | None = None,
    variant: str | None = None,
) -> Circuit:
    """Lift `x.s`, `x.o`, `x.elf` or `x.jazz` as `check` does, or a shipped routine by its name.

    A routine or cipher is chosen by `machine.target` (by default armv7m), `shares` and `variant`.
    A cipher runs with its key schedule. `machine.function` picks a function other than its first.
    """
    name, machine = os.fspath(source), machine or Machine()
    if Path(name).suffix.lower() in SUFFIXES:
        if variant is not None:
            raise InputError("--variant chooses a shipped routine, not a file", Position(name))
        return load(name, shares=shares, word=word, machine=machine).circuit
    if not name.isidentifier():
        kinds = ", ".join(f"x{suffix}" for suffix in SUFFIXES)
        cause = f"the t-test needs machine code: {kinds} or a routine from `maskproof list`"
        raise InputError(cause, Position(name))
    if (machine.args, word) != (None, None):
        raise InputError(f"{name} is shipped with its arguments, so it takes no --args or --word")
    return _shipped(name, machine.target or "armv7m", machine.function, shares, variant or "plain")


def _shipped(
    name: str, target: str, function: str | None, shares: int | None, variant: str
) -> Circuit:
    from maskproof.verify.assembly.ciphers import Cipher
    from maskproof.verify.assembly.emit import find_unit
    from maskproof.verify.assembly.whole import wholes_of

    unit = find_unit(name, target, shares, variant)
    if not unit.path.exists():
        raise InputError(f"{unit.id} is not shipped; `maskproof emit` it, and test that file")
    if isinstance(unit, Cipher):
        for whole in wholes_of(unit):
            if function in (None, whole.functions[-1].name):
                return whole.lift()
        chosen = unit.function(function or "")
        machine = Machine(target, chosen.symbol, chosen.args)
    elif unit.sliced:
        raise InputError(f"{name} keeps all shares in one word, which --args cannot describe")
    else:
        machine = Machine(target, function or unit.symbol, unit.args)
    return load(str(unit.path), machine=machine).circuit


def tvla(
    circuit: Circuit,
    *,
    order: int = 1,
    traces: int = DEFAULT_TRACES,
    model: str | None = None,
    fixed: Mapping[str, int | bytes] | None = None,
    hold: Sequence[str] = (),
    zero: str | None = None,
    noise: float = 0.0,
    window: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
) -> list[TTest]:
    """Test lifted code at each statistical order from 1 to `order`. docs/tvla.md has the method.

    Args:
        order: 1, 2 or 3.
        traces: in all; half have the fixed input.
        model: says what is sampled; by default cortex-m on armv7m, and transition on avx2.
        fixed: unmasked inputs of the fixed class, by name; any other is zero. A number goes into
            each word or lane, and bytes are spread over them in the order of memory.
        hold: inputs, such as a key, that keep their fixed value in the random class too.
        zero: "masks", "tape" or "all": the randomness that is switched off, as a control.
        noise: the standard deviation, in bits, of Gaussian noise on each sample.
        window: past order 1, samples are multiplied if they are among this many successive ones.
        jobs: the number of threads; by default, all cores.

    Raises:
        InputError: if the test makes no sense, or has too many points.

    >>> adder = load_code("biryukov_add", variant="hardened")
    >>> [test.flagged > 0 for test in tvla(adder, order=2, traces=5000)]
    [False, True]
    """
    started = time.perf_counter()
    _require_sense(order, traces, zero, noise, window)
    if (run := circuit.run) is None:
        raise InputError(f"{circuit.name} is not machine code", circuit.position)
    if run.dependence:
        (_, text, position), kind, _ = run.dependence
        cause = (
            f"the {kind} in `{text}` depends on a share or a random, so traces would not line up"
        )
        raise InputError(f"{cause}; see `maskproof check`", position)
    model = model or ("cortex-m" if run.target == "armv7m" else "transition")
    secrets = fixed_secrets(circuit, fixed or {})
    held = {port.name: secrets[port.name] for name in hold for port in ports(circuit, name)}
    if held == secrets:
        raise InputError("no input is left to vary, so the two classes would be the same")
    measured = samples(circuit, run, model_for(circuit, model))
    if not measured:
        raise InputError(f"{circuit.name} handles no share or random", circuit.position)
    levels = [_points(len(measured), each, window) for each in range(1, order + 1)]

    simulators = [
        _engine.Simulator(gates(circuit, given, ZEROED.get(zero or "", ())), list(measured))
        for given in (secrets, held)
    ]
    seeds, threads = random.Random(str(seed)), min(jobs or os.cpu_count() or 1, MAX_JOBS)
    # Fixed and random in the first half, then in the second.
    sets = [(simulators[i % 2], (traces + i) // 4, seeds.getrandbits(64)) for i in range(4)]
    means = [[0.0] * len(measured)] * 4
    settings = {
        "seed": seed,
        "noise": noise,
        "fixed": {
            name: hex(value) if isinstance(value, int) else f"bytes:{value.hex()}"
            for name, value in (fixed or {}).items()
        },
        "hold": list(hold),
        "zero": zero,
    }
    described = tuple(measured.values())
    tests = []
    for points in levels:
        parts = []
        for (simulator, count, own), mean in zip(sets, means, strict=True):
            data = simulator.sums(count, own, noise, points.order, points.window, mean, threads)
            parts.append(Sums(count, *np.frombuffer(data).reshape(-1, 2).T))
        if points.order == 1:
            means = [part.mean.tolist() for part in parts]
        exact = points.order == 1 and not noise
        flagged, unconfirmed, worst, t = _compare(parts, points, described, exact=exact)
        ended = time.perf_counter()
        tests.append(
            TTest(
                file=circuit.position.file,
                gadget=circuit.name,
                model=model,
                order=points.order,
                traces=traces,
                settings=settings,
                window=points.window,
                points=points.count,
                flagged=flagged,
                unconfirmed=unconfirmed,
                worst=worst,
                seconds=ended - started,
                samples=described,
                t=t,
            )
        )
        started = ended
    return tests


def _require_sense(
    order: int, traces: int, zero: str | None, noise: float, window: int | None
) -> None:
    if order not in LEAST_WINDOW:
        raise InputError(f"the statistical order is 1, 2 or 3, not {order}")
    if not MIN_TRACES <= traces <= MAX_TRACES:
        raise InputError(f"a test takes {MIN_TRACES} to {MAX_TRACES:,} traces, not {traces:,}")
    if zero is not None and zero not in ZEROED:
        raise InputError(f"cannot zero {zero!r}; choose from {', '.join(ZEROED)}")
    if not 0 <= noise <= MAX_NOISE:
        raise InputError(f"the noise is from 0 to {MAX_NOISE} bits, not {noise}")
    if window is not None and window < 1:
        raise InputError(f"a window has at least 1 sample, not {window}")


def _points(count: int, order: int, window: int | None) -> Points:
    def widest(limit: int) -> int:
        windows = range(1, min(count, math.isqrt(2 * limit)) + 1)
        return bisect_right(windows, limit, key=lambda each: Points(count, order, each).count)

    points = Points(count, order, window or max(widest(USUAL_POINTS), LEAST_WINDOW[order]))
    if order > 1 and points.count > MAX_POINTS:
        raise InputError(
            f"order {order} would have {points.count:,} points, and the limit is {MAX_POINTS:,}; "
            f"give --window {widest(MAX_POINTS)} or less"
        )
    return points


def _compare(
    parts: list[Sums], points: Points, described: Sequence[Sample], *, exact: bool
) -> tuple[int, int, tuple[Point, ...], Floats]:
    """The numbers of flagged and unconfirmed points, the worst points, and the curve to plot."""
    t = welch(pooled(*parts[::2]), pooled(*parts[1::2]), exact=exact)
    first, second = welch(*parts[:2], exact=exact), welch(*parts[2:], exact=exact)
    flagged = (np.minimum(first, second) > THRESHOLD) | (np.maximum(first, second) < -THRESHOLD)
    worst = tuple(
        Point(
            tuple(described[sample] for sample in points.samples(index)),
            float(t[index]),
            (float(first[index]), float(second[index])),
            bool(flagged[index]),
        )
        for index in np.lexsort((-abs(t), ~flagged))[:WORST]
    )
    low, high = np.minimum.reduceat(t, points.starts), np.maximum.reduceat(t, points.starts)
    unconfirmed = (abs(t) > THRESHOLD) & ~flagged
    return int(flagged.sum()), int(unconfirmed.sum()), worst, np.where(high > -low, high, low)

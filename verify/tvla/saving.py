"""The traces of a t-test as NumPy files, in the types and shapes that SCALib takes."""

import json
import math
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from maskproof.extraction.errors import InputError, Position
from maskproof.verify.tvla.result import Recording, TTest

_SAMPLE = np.dtype("<i2")
_FURTHEST = (
    6  # deviations. The simulator's noise, from uniform numbers of 24 bits, stays below 5.8.
)


def require_savable(folder: str | os.PathLike[str]) -> None:
    """Refuse, before a long test, a name under which `save` would fail or overwrite."""
    path = Path(os.path.abspath(folder))
    if not path.parent.is_dir():
        raise InputError("cannot export: there is no folder above it", Position(str(folder)))
    if os.path.lexists(path) and not (path.is_dir() and not any(path.iterdir())):
        raise InputError("cannot export: it is not an empty folder", Position(str(folder)))


def save(tests: Sequence[TTest], folder: str | os.PathLike[str]) -> None:
    """Write the traces, classes and t values of each order into a new or empty folder.

    The traces are simulated again from their seeds, so they are those that were tested.
    """
    require_savable(folder)
    path = Path(folder)
    needed = sum(test.traces * (len(test.samples) + 1) * _SAMPLE.itemsize for test in tests)
    try:
        free = shutil.disk_usage(path if path.exists() else path.absolute().parent).free
        if needed > free:
            sizes = f"the traces take {needed >> 20:,} MiB, and {free >> 20:,} are free"
            raise InputError(f"cannot export: {sizes}; give fewer --traces", Position(str(folder)))
        path.mkdir(exist_ok=True)
        # All is written aside first, so that an interrupted export leaves no short file.
        with tempfile.TemporaryDirectory(dir=path) as aside:
            for test in tests:
                _save(test, Path(aside, f"order{test.order}"))
            for written in Path(aside).iterdir():
                written.rename(path / written.name)
    except OSError as error:
        raise InputError(f"cannot export: {error.strerror}", Position(str(folder))) from None


def _save(test: TTest, folder: Path) -> None:
    folder.mkdir()
    recording, samples = test.recording, len(test.samples)
    scale = _scale(recording)
    classes = []
    with open(folder / "traces.npy", "wb") as file:
        header = {"descr": _SAMPLE.str, "fortran_order": False, "shape": (test.traces, samples)}
        np.lib.format.write_array_header_1_0(file, header)
        for rows, labels in _batches(recording, samples):
            file.write(np.rint(scale * rows).astype(_SAMPLE).tobytes())
            classes.append(labels)
    np.save(folder / "classes.npy", np.concatenate(classes))
    np.save(folder / "t.npy", recording.t)
    np.save(folder / "pois.npy", recording.points.all_samples())
    described = {"scale": scale, "columns": [sample.to_json() for sample in test.samples]}
    text = json.dumps(test.to_json() | described, indent=2)
    (folder / "test.json").write_text(f"{text}\n", encoding="utf-8")


def _scale(recording: Recording) -> float:
    """Bit counts are kept as they are. Noisy ones get the finest steps that 16 bits allow."""
    if not recording.noise:
        return 1
    largest = recording.widest + _FURTHEST * recording.noise
    return 2.0 ** math.floor(math.log2(np.iinfo(_SAMPLE).max / largest))


def _batches(
    recording: Recording, samples: int
) -> Iterator[tuple[NDArray[np.float32], NDArray[np.uint16]]]:
    """Traces with their classes, which take turns: one half of the test, and then the other."""
    for half in recording.parts[:2], recording.parts[2:]:
        for number in count():
            data = (
                each.batch(traces, seed, recording.noise, number) for each, traces, seed in half
            )
            both = [np.frombuffer(each, np.float32).reshape(samples, -1).T for each in data]
            sizes = [len(rows) for rows in both]
            if not any(sizes):
                break
            turns = np.argsort(np.concatenate([np.arange(size) for size in sizes]), kind="stable")
            yield (
                np.concatenate(both)[turns],
                np.repeat(np.arange(2, dtype=np.uint16), sizes)[turns],
            )

"""The exported traces are those that were tested, in the types that SCALib asks for."""

import json
import shutil

import numpy as np
import pytest
from scipy.stats import ttest_ind

from maskproof.verify.commands.cli import main

ISW = ["tvla", "isw", "--shares", "2", "--variant", "plain", "--model", "transition"]


@pytest.mark.parametrize("noise, traces", [(0, 1025), (3, 2050)])
def test_the_t_values_follow_from_the_files(noise, traces, tmp_path):
    options = ["--order", "3", "--window", "4", "--noise", str(noise), "--traces", str(traces)]
    assert main([*ISW, *options, "--export", str(tmp_path / "é")]) == 1
    for order in 1, 2, 3:
        folder = tmp_path / f"é/order{order}"
        rows, classes, t, pois = (
            np.load(folder / f"{name}.npy") for name in ("traces", "classes", "t", "pois")
        )
        test = json.loads((folder / "test.json").read_text())
        assert (rows.dtype, classes.dtype, pois.dtype) == (np.int16, np.uint16, np.uint32)
        assert rows.shape == (traces, len(test["columns"])) and pois.shape == (order, len(t))
        assert list(classes[:4]) == [0, 1, 0, 1] and (test["scale"] == 1) == (not noise)
        rows = rows / test["scale"]
        first_half = np.arange(traces) < traces // 4 + (traces + 1) // 4
        for half in (first_half, ~first_half) if order > 1 else ():
            for part in half & (classes == 0), half & (classes == 1):
                rows[part] -= rows[part].mean(axis=0)
        points = rows[:, pois].prod(axis=1)
        expected = ttest_ind(points[classes == 0], points[classes == 1], equal_var=False)
        assert np.allclose(t, expected.statistic, atol=0.01, rtol=1e-3)
        worst = test["worst"][0]["samples"]
        assert [test["columns"][at] for at in pois[:, abs(t).argmax()]] == worst


def test_nothing_is_overwritten(tmp_path, capsys):
    (tmp_path / "kept").write_text("kept")
    for folder in tmp_path, tmp_path / "kept", tmp_path / "no/such":
        assert main([*ISW, "--export", str(folder)]) == 2
        out, error = capsys.readouterr()
        assert not out and "cannot export" in error
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_traces_that_do_not_fit_are_refused(tmp_path, monkeypatch, capsys):
    usage = shutil.disk_usage(tmp_path)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert main([*ISW, "--traces", "1000", "--export", str(tmp_path / "x")]) == 2
    assert "give fewer --traces" in capsys.readouterr().err and not any(tmp_path.iterdir())

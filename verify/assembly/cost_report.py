"""Show the costs of routines as tables and as a plot."""

import math
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table

from maskproof.extraction.errors import InputError, Position
from maskproof.verify.assembly.cost import Row
from maskproof.verify.assembly.cycles import MODELS

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def show(rows: list[Row], machine: str) -> None:
    """Print the rows of one target."""
    if gadgets := [row for row in rows if "function" not in row]:
        _show_gadgets(gadgets, machine)
    if functions := [row for row in rows if "function" in row]:
        _show_ciphers(functions, machine)


def _show_ciphers(rows: list[Row], machine: str) -> None:
    if rows[0]["target"] == "armv7m":
        print("One call, randomness excluded. Instructions are counted, and cycles are modelled.")
        headings = ["instructions", "stack", "cortex-m3", "unmasked", "slowdown", "published"]
        _print(rows, headings, _arm_cipher_cells)
    else:
        print(f"Nanoseconds for one instance, randomness excluded, measured on {machine}")
        _print(
            rows, ["instances", "masked", "unmasked", "slowdown", "published"], _avx2_cipher_cells
        )


def _arm_cipher_cells(row: Row) -> list[object]:
    ours, plain = row["cycles"]["cortex-m3"], row["unmasked_cycles"]
    against = [plain, f"{ours / plain:.2f}"] if plain else ["-", "-"]
    return [row["instructions"], row["stack"], ours, *against, _theirs(row)]


def _avx2_cipher_cells(row: Row) -> list[object]:
    ours, plain = row["nanoseconds"], row["unmasked_nanoseconds"]
    against = [f"{plain:.1f}", f"{ours / plain:.2f}"] if plain else ["-", "-"]
    return [row["instances"], f"{ours:.1f}", *against, _theirs(row)]


def _theirs(row: Row) -> str:
    paper = row["published"]
    return "{figure} {unit}, {source} ({ratio:.2f})".format_map(paper) if paper else "-"


def _label(row: Row) -> str:
    parts = row["name"], row.get("function"), row.get("variant", "plain")
    return " ".join(dict.fromkeys(part for part in parts if part not in (None, "plain")))


def _show_gadgets(rows: list[Row], machine: str) -> None:
    if rows[0]["target"] == "armv7m":
        print("One whole call. Instructions are counted in an emulator, and cycles are modelled.")
        print("In brackets: the paper's figure and, for cycles, ours over theirs.")
        print("The paper's BDF+ refresh is scaled to our number of random words.")
        headings, cells = ["instructions", "stack", "bytes", *MODELS], _arm_cells
    else:
        print(f"Nanoseconds for one call on 8 lanes, randomness excluded, measured on {machine}")
        headings = ["bytes", "masked", "unmasked", "slowdown", "mix bound", "over bound"]
        cells = _avx2_cells
    _print(rows, headings, cells)


def _print(rows: list[Row], headings: list[str], cells: Callable[[Row], list[object]]) -> None:
    table = Table("routine", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in "shares", "randoms", *headings:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(_label(row), *map(str, [row["shares"], row["randoms"], *cells(row)]))
    # A narrow terminal may wrap the lines, but must not cut a figure short.
    Console(highlight=False, width=200).print(table)


def _arm_cells(row: Row) -> list[object]:
    paper = row["published"]
    cells = [row["instructions"], row["stack"]]
    cells.append(f"{row['bytes']} ({paper['bytes']})" if paper else row["bytes"])
    for model, cycles in row["cycles"].items():
        theirs = paper and paper["cycles"].get(model)
        cells.append(f"{cycles} ({theirs}, {paper['ratios'][model]:.2f})" if theirs else cycles)
    return cells


def _avx2_cells(row: Row) -> list[object]:
    ours, plain, bound = row["nanoseconds"], row["unmasked_nanoseconds"], row["bound_nanoseconds"]
    against = [f"{bound:.1f}", f"{ours / bound:.2f}"] if bound else ["-", "-"]
    return [row["bytes"], f"{ours:.1f}", f"{plain:.1f}", f"{ours / plain:.1f}", *against]


def plot(rows: list[Row], path: Path) -> None:
    """Draw one target's costs: bars for the routines of one size, and a panel for each other."""
    from matplotlib.figure import Figure

    groups = [list(group) for _, group in groupby(sorted(rows, key=_label), key=_label)]
    singles = [group[0] for group in groups if len(group) == 1]
    series = [group for group in groups if len(group) > 1]
    columns, first = min(len(series), 4) or 1, int(bool(singles))
    lines = first + math.ceil(len(series) / columns)
    figure = Figure(figsize=(max(3.6 * columns, 6), 3 * lines), layout="constrained")
    grid = figure.add_gridspec(lines, columns)
    if singles:
        _draw_bars(figure.add_subplot(grid[0, :]), singles)
    for index, group in enumerate(series, first * columns):
        _draw_curves(figure.add_subplot(grid[index]), group)
    try:
        figure.savefig(path)
    except OSError as error:
        raise InputError(f"cannot write the plot: {error.strerror}", Position(str(path))) from error


def _draw_bars(axes: "Axes", rows: list[Row]) -> None:
    unit, curves = _curves(rows)
    for (label, values), offset in zip(curves.items(), (-0.2, 0.2), strict=True):
        if bars := {x + offset: y for x, y in enumerate(values) if y}:
            axes.bar(list(bars), list(bars.values()), 0.4, label=label)
    names = [f"{_label(row)}_n{row['shares']}" for row in rows]
    axes.set_xticks(range(len(rows)), names, rotation=20, horizontalalignment="right")
    axes.set(ylabel=unit)
    axes.legend()


def _draw_curves(axes: "Axes", rows: list[Row]) -> None:
    unit, curves = _curves(rows)
    shares = [row["shares"] for row in rows]
    for (label, values), style in zip(curves.items(), ("o-", "s--"), strict=True):
        if points := {x: y for x, y in zip(shares, values, strict=True) if y}:
            axes.loglog(list(points), list(points.values()), style, label=label)
    axes.set(title=_label(rows[0]), xlabel="shares", ylabel=unit)
    axes.set_xticks(shares, map(str, shares))
    axes.set_xticks([], minor=True)
    axes.legend()


def _curves(group: list[Row]) -> tuple[str, dict[str, list[float | None]]]:
    if group[0]["target"] == "avx2":
        keys = {"masked": "nanoseconds", "unmasked": "unmasked_nanoseconds"}
        return "ns, measured", {label: [row[key] for row in group] for label, key in keys.items()}
    if "function" in group[0]:
        return "cycles, cortex-m3 model", {
            "maskproof": [row["cycles"]["cortex-m3"] for row in group],
            "unmasked": [row["unmasked_cycles"] for row in group],
        }
    papers = [row["published"] for row in group]
    model = next((model for paper in papers if paper for model in paper["cycles"]), "cortex-m3")
    return f"cycles, {model} model", {
        "maskproof": [row["cycles"][model] for row in group],
        "paper": [paper and paper["cycles"].get(model) for paper in papers],
    }

"""Show the costs of routines as tables and as a plot."""

from itertools import groupby
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from maskproof.extraction.errors import InputError, Position
from maskproof.verify.assembly.cost import Row
from maskproof.verify.assembly.cycles import MODELS


def show(rows: list[Row], machine: str) -> None:
    """Print the rows of one target."""
    if rows[0]["target"] == "armv7m":
        print("One whole call. Instructions are counted in an emulator, and cycles are modelled.")
        print("In brackets: the paper's figure and, for cycles, ours over theirs.")
        headings, cells = ["instructions", "stack", "bytes", *MODELS], _arm_cells
    else:
        print(f"Nanoseconds for one call on 8 lanes, randomness excluded, measured on {machine}")
        headings = ["bytes", "masked", "unmasked", "slowdown", "mix bound", "over bound"]
        cells = _avx2_cells
    table = Table("routine", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in "shares", "randoms", *headings:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(row["name"], *map(str, [row["shares"], row["randoms"], *cells(row)]))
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
    """Draw one target's cost against the share count, a panel for each routine."""
    from matplotlib.figure import Figure

    series = [list(group) for _, group in groupby(rows, key=lambda row: row["name"])]
    columns = min(len(series), 5)
    lines = -(-len(series) // columns)
    figure = Figure(figsize=(3.2 * columns, 2.6 * lines), layout="constrained")
    for index, group in enumerate(series, 1):
        axes = figure.add_subplot(lines, columns, index, xscale="log", yscale="log")
        unit, curves = _curves(group)
        for (label, values), style in zip(curves.items(), ["o-", "s--"], strict=True):
            points = [(row["shares"], y) for row, y in zip(group, values, strict=True) if y]
            if points:
                axes.plot([x for x, _ in points], [y for _, y in points], style, label=label)
        shares = [row["shares"] for row in group]
        axes.set(title=group[0]["name"], xlabel="shares", ylabel=unit)
        axes.set_xticks(shares, map(str, shares))
        axes.set_xticks([], minor=True)
        axes.legend()
    try:
        figure.savefig(path)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write the plot: {error}", Position(str(path))) from error


def _curves(group: list[Row]) -> tuple[str, dict[str, list[float | None]]]:
    if group[0]["target"] == "avx2":
        keys = {"masked": "nanoseconds", "unmasked": "unmasked_nanoseconds"}
        return "ns, measured", {label: [row[key] for row in group] for label, key in keys.items()}
    papers = [row["published"] for row in group]
    model = next((model for paper in papers if paper for model in paper["cycles"]), "cortex-m3")
    return f"cycles, {model} model", {
        "maskproof": [row["cycles"][model] for row in group],
        "paper": [paper and paper["cycles"][model] for paper in papers],
    }

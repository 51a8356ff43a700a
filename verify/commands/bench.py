"""`maskproof bench`: time the engine, beside its peers where they are installed."""

import argparse
import json

from rich import box
from rich.console import Console
from rich.table import Table

from maskproof.verify.bench import OURS, TOOLS, Timing, bench, machine, ratios


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "pattern",
        nargs="?",
        default="",
        metavar="PATTERN",
        help="part of a case's name, such as isw-sni-6 or dom (default: all, in a few minutes)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    with Console(stderr=True).status("") as status:
        timings = bench(args.pattern, status.update)
    if args.json:
        results = [timing._asdict() for timing in timings]
        compared = [ratio._asdict() for ratio in ratios(timings)]
        report = {"schema": 1, "machine": machine(), "results": results, "ratios": compared}
        print(json.dumps(report, indent=2))
    else:
        _show(timings)
    failures = {timing.verdict for timing in timings if timing.tool == OURS} - {"holds"}
    return 1 if failures - {"unknown", "timeout"} else 3 if failures else 0


def _show(timings: list[Timing]) -> None:
    cells = {(timing.case, timing.tool): _cell(timing) for timing in timings}
    tools = [tool for tool in TOOLS if any(timing.tool == tool for timing in timings)]
    table = Table("case", box=box.SIMPLE_HEAD, pad_edge=False)
    for tool in tools:
        table.add_column(tool, justify="right")
    for case in dict.fromkeys(timing.case for timing in timings):
        table.add_row(case, *(cells.get((case, tool), "-") for tool in tools))
    print(f"Wall time and peak memory of whole commands, one run each, on {machine()}")
    Console(highlight=False).print(table)
    for timing in timings:
        if timing.detail:
            print(f"{timing.tool} on {timing.case}: {timing.detail}")
    for case, against, ratio, upper_bound, aim in ratios(timings):
        figure = f"{'under ' if upper_bound else ''}{ratio:.3f}"
        print(f"{case} takes {figure} of maskVerif's time for {against} (aim: at most {aim:g})")


def _cell(timing: Timing) -> str:
    if timing.verdict == "timeout":
        return f"over {timing.seconds:.0f} s"
    remark = "" if timing.verdict in ("holds", "secure") else f"{timing.verdict}, "
    return f"{remark}{timing.seconds:.2f} s {timing.megabytes:4.0f} MB"

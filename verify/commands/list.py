"""`maskproof list`: the built-in gadgets."""

import argparse
import inspect
import json
from itertools import groupby
from typing import Any

from maskproof.extraction.readers.python import describe_shares
from maskproof.reference import catalog
from maskproof.reference.gadget import signature_of


def list_gadgets() -> list[dict[str, Any]]:
    """Each built-in gadget's name, module, share counts, default word size and summary."""
    return [
        {
            "name": name,
            "module": function.__module__,
            "shares": describe_shares(signature_of(function)),
            "word": signature_of(function).word,
            "faulty": ".faulty." in function.__module__,
            "summary": (inspect.getdoc(function) or "").partition("\n")[0],
        }
        for name, function in catalog.gadgets().items()
    ]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    gadgets = sorted(list_gadgets(), key=lambda entry: entry["faulty"])
    if args.json:
        print(json.dumps({"schema": 1, "gadgets": gadgets}, indent=2))
        return 0
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    for module, entries in groupby(gadgets, key=lambda entry: entry["module"]):
        table = Table(box=None, header_style="bold", pad_edge=False)
        width = max(len(entry["name"]) for entry in gadgets)
        table.add_column(module.removeprefix("maskproof.reference."), min_width=width, no_wrap=True)
        table.add_column("shares", min_width=19, no_wrap=True)
        table.add_column("")
        for entry in entries:
            table.add_row(entry["name"], entry["shares"], entry["summary"])
        console.print(table, "")
    return 0

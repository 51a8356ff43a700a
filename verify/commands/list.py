"""`maskproof list`: the built-in gadgets, and the routines that `emit` hands over."""

import argparse
import inspect
from itertools import groupby
from typing import Any

from maskproof.extraction.readers.python import describe_shares
from maskproof.reference import catalog
from maskproof.reference.gadget import signature_of
from maskproof.verify import status
from maskproof.verify.evidence import recorded
from maskproof.verify.shipped import ciphers
from maskproof.verify.shipped.jasminc import Unit
from maskproof.verify.shipped.routines import shipped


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


def list_routines() -> list[dict[str, Any]]:
    """Each routine's name, reference, result, claim, and shipped share counts by target."""
    rows: dict[str, dict[str, Any]] = {}
    for routine in shipped():
        row = {
            "name": routine.name,
            "reference": routine.reference,
            "computes": routine.computes,
            "property": routine.claim,
            "probe": routine.probe,
        }
        _add_size(rows, row, routine)
    return list(rows.values())


def list_ciphers() -> list[dict[str, Any]]:
    """Each cipher's name, summary, functions, claim, and shipped share counts by target."""
    rows: dict[str, dict[str, Any]] = {}
    for cipher in ciphers.shipped():
        row = {
            "name": cipher.name,
            "summary": cipher.summary,
            "functions": [each.name for each in cipher.functions],
            "property": cipher.claim,
            "probe": cipher.probe,
            "unmasked": {},
        }
        _add_size(rows, row, cipher)
    return list(rows.values())


def _add_size(rows: dict[str, dict[str, Any]], row: dict[str, Any], unit: Unit) -> None:
    """`hardened` has the share counts that `emit` hands over, and `refused` the others."""
    row = rows.setdefault(
        row["name"], row | {"shares": {}, "hardened": {}, "refused": {}, "no_verdict": {}}
    )
    holds = recorded.verdict(unit) == "holds"
    keys = {
        "plain": ["shares"] if holds else ["shares", "no_verdict"],
        "hardened": ["hardened"] if holds else ["refused"],
        "unmasked": ["unmasked"],
    }
    for key in keys[unit.variant]:
        row[key].setdefault(unit.target, []).append(unit.shares)


def _print_sizes(row: dict[str, Any]) -> None:
    titles = {
        "hardened": "hardened",
        "refused": "hardened, but refused",
        "shares": "--variant plain",
        "no_verdict": "of which no verdict on the bytes",
    }
    for key, title in titles.items():
        if listed := "; ".join(f"{on} {','.join(map(str, ns))}" for on, ns in row[key].items()):
            print(f"      {title}: {listed}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    gadgets = sorted(list_gadgets(), key=lambda entry: entry["faulty"])
    routines = list_routines()
    if args.json:
        args.record.body |= {"gadgets": gadgets, "routines": routines, "ciphers": list_ciphers()}
        return status.ESTABLISHED
    name, shares = (max(len(entry[key]) for entry in gadgets) for key in ("name", "shares"))
    for module, entries in groupby(gadgets, key=lambda entry: entry["module"]):
        print(f"{module.removeprefix('maskproof.reference.') + ':':<{name + 2}}  shares")
        for entry in entries:
            print(f"  {entry['name']:<{name}}  {entry['shares']:<{shares}}  {entry['summary']}")
        print()
    print("routines in assembly, for `maskproof emit`:")
    for row in routines:
        claim = f"{row['property']}, {row['probe']} probes"
        print(f"  {row['name']:<{name}}  {row['computes']:<5}  {claim}")
        _print_sizes(row)
    print("\nciphers in assembly, for `maskproof emit` and `maskproof run`:")
    for row in list_ciphers():
        claim = f"{row['property']}, {row['probe']} probes"
        print(f"  {row['name']:<{name}}  {claim}")
        _print_sizes(row)
    print(
        "\nHardened code, the default, holds in its processor's model. Where it does not, it is"
        " refused.\nThe claim of plain code is in the value model only."
    )
    return status.ESTABLISHED

"""`maskproof audit`: decide the built-in claims, or those of a file."""

import argparse
from dataclasses import replace
from typing import TYPE_CHECKING

from maskproof.extraction.circuit import Circuit, Gate
from maskproof.extraction.circuit.run import Run
from maskproof.reference.ops import Op
from maskproof.verify.audit.claim import Limits, Row
from maskproof.verify.audit.run import decide_each, exit_status, select
from maskproof.verify.commands.options import add_memory_option, add_resource_options, page_name

if TYPE_CHECKING:
    from maskproof.verify.easycrypt.proved import Proved

_ABOUT_FINDINGS = (
    "A finding is about the copy of a paper that we read, so it may be a misprint.",
    "`maskproof audit ID` shows its witness and repair, and --all lists every claim.",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target",
        nargs="?",
        default="",
        metavar="PATTERN | CLAIMS.toml",
        help="part of a claim's id, paper or gadget, or a claims file"
        " (default: all built-in claims, of which only the findings are listed)",
    )
    parser.add_argument("--all", action="store_true", help="list every claim and lemma")
    parser.add_argument("--full", action="store_true", help="include the larger instances")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--html", type=page_name, metavar="FILE", help="also write a self-contained web page"
    )
    add_resource_options(parser)
    add_memory_option(parser)


def _lemmas(pattern: str) -> "Proved":
    from maskproof.verify.easycrypt.proved import proved

    return proved(pattern)


def _light(row: Row) -> Row:
    """The row without a circuit that no report will show. All rows are kept until the end."""
    result = row.outcome.result
    if result is None or result.witness is not None:
        return row
    data = {"derivation": result.derivation.to_json()} if result.derivation else {}
    light = replace(result, circuit=_interface(result.circuit), derivation=None)
    return replace(
        row, outcome=replace(row.outcome, result=light, data={**row.outcome.data} | data)
    )


def _interface(circuit: Circuit) -> Circuit:
    """What reports say of a circuit: for machine code, its arguments and their widths."""
    if circuit.run is None:
        return Circuit(circuit.name, circuit.position)
    blanks = {width: Gate(Op.CONST, width) for width in {gate.width for gate in circuit.gates}}
    gates = [blanks[gate.width] for gate in circuit.gates]
    sources = circuit.inputs, circuit.outputs, circuit.randoms, circuit.publics, circuit.names
    run = Run(circuit.run.target, interface=circuit.run.interface)
    return Circuit(circuit.name, circuit.position, gates, [], [], *sources, run=run)


def run(args: argparse.Namespace) -> int:
    instances = select(args.target, full=args.full)
    pending = map(_light, decide_each(instances, Limits(args.timeout, args.jobs), args.memory))
    # A user's claims file has no lemmas, and is spared the time that finding them takes.
    lemmas = None if args.target.lower().endswith(".toml") else _lemmas(args.target)
    if args.json:
        rows, results = [], args.record.results()
        for row in pending:
            rows.append(row)
            results.append(row.to_json())
        if lemmas:
            args.record.body["easycrypt"] = lemmas.to_json()
    else:
        from maskproof.verify.audit.terminal import Level, show

        level: Level = "details" if args.target else "claims" if args.all else "findings"
        notes = lemmas.lines(each=level != "findings") if lemmas else []
        if level == "findings":
            notes += _ABOUT_FINDINGS
        rows = show(pending, instances, level=level, notes=notes)
    if args.html:
        from maskproof.verify.audit.html import render
        from maskproof.verify.web import write

        write(render(rows, lemmas.lemmas if lemmas else ()), args.html)
    return exit_status(rows)

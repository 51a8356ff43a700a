"""`maskproof check`."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import InputError
from maskproof.extraction.leakage import PROBES
from maskproof.extraction.source import Command
from maskproof.verify import report, status
from maskproof.verify.check import DEFAULT_MEMORY, METHODS, PROPERTIES, Result, check_circuit
from maskproof.verify.commands.options import (
    add_machine_options,
    add_model_option,
    add_resource_options,
    add_size_options,
    machine_of,
    positive,
    refuse_ignored,
)
from maskproof.verify.progress import showing_progress
from maskproof.verify.question import questions
from maskproof.verify.sharings import sharings_json, sharings_lines

if TYPE_CHECKING:
    from maskproof.verify.equivalence import Comparison

_OF_PROPERTIES = ("--order", "--model", "--probe", "--method", "--checkpoint", "--scheduler")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="x.mv, x.sage, x.py:FUNCTION, x.s, x.o, x.elf, x.jazz or a built-in gadget",
    )
    parser.add_argument(
        "--property",
        action="append",
        type=str.lower,
        choices=PROPERTIES,
        default=[],
        help="may be repeated (default: an .mv file's own commands, otherwise all four)",
    )
    parser.add_argument(
        "--order", type=positive, metavar="T", help="number of probes (default: shares - 1)"
    )
    add_model_option(parser)
    parser.add_argument("--probe", choices=PROBES, default="word", help="its width (default: word)")
    parser.add_argument(
        "--equals",
        metavar="REF",
        help="decide equivalence to a built-in gadget or x.py:FUNCTION, and only the properties "
        "that --property names",
    )
    add_size_options(parser)
    add_machine_options(parser)
    add_resource_options(parser)
    parser.add_argument(
        "--memory",
        type=positive,
        default=DEFAULT_MEMORY,
        metavar="MB",
        help="answer unknown when one check needs more (default: %(default)s)",
    )
    parser.add_argument(
        "--checkpoint", metavar="FILE", help="save progress there, and resume from it if it exists"
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="spread the search over this Dask cluster's workers"
    )
    parser.add_argument(
        "--method", choices=METHODS, help="use only this one (default: chosen by size)"
    )
    parser.add_argument(
        "--certify",
        metavar="DIR",
        help="write each verdict there as a Coq theorem, and have Coq check it",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    if args.equals is not None and not args.property:
        refuse_ignored(args, _OF_PROPERTIES, "beside --equals; add --property")
    rows = args.record.results()
    read = cache(partial(_questions, args))
    _prepare(read, args)
    statuses = []
    for target in args.files:
        try:
            for result in _results(read(target), args):
                statuses.append(status.OF_VERDICT[result.verdict])
                if isinstance(result, Result):
                    rows.append(result.to_json() if args.json else {})
                else:
                    rows.append(result.to_json() | sharings_json(read(target)[-1].circuit))
                if not args.json:
                    print(_text(result, read(target)[-1].circuit), flush=True)
                if args.certify is not None:
                    rows[-1] |= _certify(result, args)
                    if not rows[-1]["certified"]:
                        statuses.append(status.NOT_ESTABLISHED)
        except InputError as error:
            statuses.append(args.record.error(error))
    return status.worst(statuses)


def _text(result: "Result | Comparison", compared: Circuit) -> str:
    if isinstance(result, Result):
        return report.describe(result)
    head, *details = str(result).split("\n")
    return "\n".join([head, *(f"  {line}" for line in sharings_lines(compared)), *details])


def _certify(result: "Result | Comparison", args: argparse.Namespace) -> dict[str, object]:
    from maskproof.verify.certify import Certification, certify

    if isinstance(result, Result):
        certification = certify(result, args.certify, timeout=args.timeout)
    else:
        certification = Certification(False, None, "equivalence has no certificates", 0)
    if not args.json:
        print(f"  {certification}", flush=True)
    return certification.to_json()


def _prepare(read: Callable[[str], list[Command]], args: argparse.Namespace) -> None:
    """Raise `InputError` if the checkpoint or the scheduler cannot serve this command."""
    if args.checkpoint is None and args.scheduler is None:
        return
    from maskproof.verify.ledger import prepare

    circuits = []
    for target in args.files:
        with suppress(InputError):  # reported when the file's turn comes
            circuits += [asked.circuit for asked in read(target)]
    prepare(circuits, args.checkpoint, args.scheduler)


def _questions(args: argparse.Namespace, target: str) -> list[Command]:
    return questions(
        target,
        # Equivalence alone needs the circuit only, so any one property will do.
        args.property or (["probing"] if args.equals is not None else []),
        shares=args.shares,
        word=args.word,
        order=args.order,
        model=args.model,
        machine=machine_of(args),
    )


def _results(commands: list[Command], args: argparse.Namespace) -> "Iterator[Result | Comparison]":
    if args.equals is not None:
        from maskproof.verify.equivalence import check_equivalence

        yield check_equivalence(commands[-1].circuit, args.equals, timeout=args.timeout)
    for asked in commands if args.property or args.equals is None else ():
        with showing_progress(f"{asked.circuit.name}, {asked.property}") as progress:
            result = check_circuit(
                asked.circuit,
                asked.property,
                order=asked.order,
                model=asked.model,
                probe=args.probe,
                timeout=args.timeout,
                jobs=args.jobs,
                memory=args.memory,
                progress=progress,
                checkpoint=args.checkpoint,
                scheduler=args.scheduler,
                method=args.method,
            )
        yield result

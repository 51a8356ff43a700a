"""`maskproof search`: print the cheapest gadgets for a target, as a Python file."""

import argparse

from maskproof.verify import status
from maskproof.verify.commands.options import add_resource_options, positive
from maskproof.verify.search import DEFAULT_MEMORY, GATES, INSTRUCTION_SETS, Outcome, search


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help="an expression such as 'x & ~y'")
    parser.add_argument(
        "--gates",
        default="basic",
        metavar="SET",
        help=f"{' or '.join(INSTRUCTION_SETS)}, or a list from {','.join(GATES)} (default: basic)",
    )
    parser.add_argument(
        "--memory",
        type=positive,
        default=DEFAULT_MEMORY,
        metavar="MB",
        help="answer unknown past this much storage (default: %(default)s)",
    )
    add_resource_options(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    outcome = search(
        args.target, args.gates, memory=args.memory, timeout=args.timeout, jobs=args.jobs
    )
    if args.json:
        args.record.body["results"] = [outcome.to_json()]
    else:
        print(_python_file(outcome), end="")
    return status.ESTABLISHED if outcome.status == "found" else status.NOT_ESTABLISHED


def _python_file(outcome: Outcome) -> str:
    count = len(outcome.gadgets)
    summary = {
        "found": f"Least cost: {outcome.cost}. Gadgets up to symmetry: {count}, "
        "each checked to be correct and 1-probing secure.",
        "impossible": "Impossible: no leak-free circuit of these gates computes it.",
        "unknown": f"Unknown: {outcome.reason}.",
    }[outcome.status]
    text = f"# {outcome.target} on two shares, from the gates {', '.join(outcome.gates)}\n"
    text += f"# {summary}\n"
    if outcome.levels:
        text += f"# Leak-free sets by size: {', '.join(map(str, outcome.levels))}\n"
    if outcome.gadgets:
        text += "\nfrom maskproof.reference.gadget import gadget\n"
    for number, each in enumerate(outcome.gadgets, 1):
        text += f"\n\n{each.source(f'gadget_{number}')}"
    return text

"""`maskproof audit`: decide the built-in claims, or those of a file."""

import argparse
import json

from maskproof.verify.audit.claim import Limits
from maskproof.verify.audit.run import decide_each, exit_status, select
from maskproof.verify.commands.options import add_resource_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target",
        nargs="?",
        default="",
        metavar="PATTERN | CLAIMS.toml",
        help="part of a claim's id, paper or gadget, or a claims file"
        " (default: all built-in claims, without their witnesses and repairs)",
    )
    parser.add_argument("--full", action="store_true", help="include the larger instances")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_resource_options(parser)


def run(args: argparse.Namespace) -> int:
    instances = select(args.target, full=args.full)
    pending = decide_each(instances, Limits(args.timeout, args.jobs))
    if args.json:
        rows = list(pending)
        print(json.dumps({"schema": 1, "results": [row.to_json() for row in rows]}, indent=2))
    else:
        from maskproof.verify.audit.terminal import show

        rows = show(pending, instances, details=bool(args.target))
    return exit_status(rows)

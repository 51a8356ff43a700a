"""`maskproof doctor`: say which outside tools were found."""

import argparse

from maskproof.verify import status
from maskproof.verify.doctor import doctor


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    tools = doctor()
    if args.json:
        args.record.body["results"] = [tool._asdict() for tool in tools]
        return status.ESTABLISHED
    for name, path, version, used_by in tools:
        found = f"{path}, version {version or 'not given'}" if path else "not on the PATH"
        print(f"{name:<10} {found} ({f'for {used_by}' if used_by else 'no command needs it'})")
    return status.ESTABLISHED

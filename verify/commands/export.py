"""`maskproof export`: write a gadget in another tool's format."""

import argparse
import sys

from maskproof.verify.commands.options import add_size_options
from maskproof.verify.export import FORMATS, export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="x.mv, x.sage, x.py:FUNCTION or a built-in name"
    )
    parser.add_argument("--to", required=True, choices=FORMATS, help="the format to print")
    add_size_options(parser)


def run(args: argparse.Namespace) -> int:
    sys.stdout.write(export(args.file, args.to, shares=args.shares, word=args.word))
    return 0

"""Options that several commands share."""

import argparse
import math


def positive(text: str) -> int:
    """An argparse type: a whole number from 1 up."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def seconds(text: str) -> float:
    """An argparse type: a duration."""
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"expected a positive number of seconds, not {text!r}")
    return float(text)


def add_size_options(parser: argparse.ArgumentParser) -> None:
    """Add `--shares` and `--word`, which size a Python or built-in gadget."""
    parser.add_argument(
        "--shares", type=positive, metavar="N", help="share count of a Python or built-in gadget"
    )
    parser.add_argument(
        "--word", type=positive, metavar="BITS", help="its word size (default: its own, or 32)"
    )


def add_resource_options(parser: argparse.ArgumentParser) -> None:
    """Add `--timeout` and `--jobs`."""
    parser.add_argument(
        "--timeout", type=seconds, metavar="S", help="answer unknown after S seconds on one check"
    )
    parser.add_argument("--jobs", type=positive, metavar="N", help="threads (default: all cores)")

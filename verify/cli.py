"""The command line. Only the command that runs is imported, to keep start-up short."""

import argparse
import importlib
import io
import os
import sys
import warnings
from collections.abc import Sequence

from maskproof.extraction.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141

COMMANDS = {
    "check": "decide the security of gadgets",
    "export": "write a gadget for maskVerif or IronMask",
    "audit": "decide published claims, or your own, and compare with the recorded verdicts",
    "list": "list the built-in gadgets and the shipped routines",
    "emit": "write a masked routine in assembly, with a C header, an example and its evidence",
    "run": "run a masked cipher on fresh shares, and print its result",
    "tvla": "run the fixed-against-random t-test on simulated traces of machine code",
    "search": "find the cheapest two-share gadgets for a function",
    "compose": "mask a Python function, with the cheapest multiplications and refreshes",
    "bench": "time the engine beside maskVerif and IronMask, or cost the shipped routines",
    "doctor": "say which outside tools were found",
}


def complain(error: InputError) -> None:
    """Report bad input."""
    print(f"maskproof: error: {error}", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="maskproof", description="Exact security verdicts for Boolean masking."
    )
    if words[:1] == ["--version"]:
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=version("maskproof"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = importlib.import_module(f"maskproof.verify.commands.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    args = parser.parse_args(words)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda note, *_, **__: print(
                f"maskproof: note: {note}", file=sys.stderr
            )
            status: int = args.run(args)
        sys.stdout.flush()
    except InputError as error:
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("maskproof: interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Python would try the closed pipe again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status

"""What `emit` and `run` share: the choice of variant, and the statuses of their refusals."""

import argparse
from collections.abc import Callable
from functools import wraps

from maskproof.extraction.tools import Fault
from maskproof.verify import status
from maskproof.verify.assembly.choose import NotEstablished

VARIANT_HELP = "hardened by default; the claim of plain code is in the value model only"

_Command = Callable[[argparse.Namespace], int]


def refusing(command: _Command) -> _Command:
    """Neither code that fails its claim nor a fault of shipped code is bad input."""

    @wraps(command)
    def run(args: argparse.Namespace) -> int:
        try:
            return command(args)
        except (NotEstablished, Fault) as error:
            args.record.error(error)
            return status.FAILURE if isinstance(error, Fault) else status.NOT_ESTABLISHED

    return run

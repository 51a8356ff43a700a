"""An argument parser that neither guesses nor drops anything."""

import argparse
import sys
from typing import Any, NoReturn

from maskproof.extraction.errors import InputError


class _Once(argparse.Action):
    """Store a value, and list the option in `args.given`. A second, different value is refused."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        given = vars(namespace).setdefault("given", set())
        if given.intersection(self.option_strings) and values != getattr(namespace, self.dest):
            parser.error(f"{option_string} is given twice; run the command once for each value")
        given.update(self.option_strings)
        setattr(namespace, self.dest, values)


class Parser(argparse.ArgumentParser):
    """Options are spelt in full and have one value. Bad usage raises `InputError`."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)
        self.register("action", None, _Once)

    def error(self, message: str) -> NoReturn:
        print(self.format_usage(), end="", file=sys.stderr)
        raise InputError(message)

    def print_help(self, file: Any = None) -> None:
        # argparse would hide a failure to write.
        print(self.format_help(), end="", file=file)

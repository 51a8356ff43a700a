"""A whole cipher as one circuit: its key schedule, and then a function that uses the result.

Round keys are not independent sharings, so a verdict on `encrypt` alone would not be enough.
Run as a module, this decides the claims of the ciphers whose ids begin with the arguments.
"""

import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import Position
from maskproof.extraction.machine.lift import lift
from maskproof.extraction.machine.objects import require_object
from maskproof.extraction.text import read_text
from maskproof.verify import status
from maskproof.verify.assembly.programs import render
from maskproof.verify.check import Result, check_circuit
from maskproof.verify.check.report import describe
from maskproof.verify.shipped import ciphers
from maskproof.verify.shipped.ciphers import Cipher, Function

TIMEOUT = 600


@dataclass(frozen=True)
class Whole:
    """Functions that run back to back. A buffer is known by its name, but each has its own tape."""

    cipher: Cipher
    functions: tuple[Function, ...]

    @property
    def id(self) -> str:
        return f"{self.cipher.id}:{self.functions[-1].name}"

    @property
    def target(self) -> str:
        return self.cipher.target

    @property
    def claim(self) -> str:
        return self.cipher.claim

    @property
    def model(self) -> str:
        return self.cipher.model

    @property
    def probe(self) -> str:
        return self.cipher.probe

    def _calls(self) -> tuple[list[tuple[str, list[int]]], str]:
        """Each symbol with the caller's arguments that it takes, and those as `--args`."""
        described: dict[str, str] = {}
        calls = []
        for function in self.functions:
            names = []
            for argument in function.arguments:
                own = argument.role == "rand" and len(self.functions) > 1
                names.append(f"{argument.name}_{function.name}" if own else argument.name)
                text = function.described(argument)
                if argument.role == "out" and function is not self.functions[-1]:
                    text = f"scratch[{function.words(argument)}]:u{argument.bits}"
                described.setdefault(names[-1], text)
            calls.append((function.symbol, [list(described).index(name) for name in names]))
        return calls, ",".join(map("=".join, described.items()))

    def with_caller(self, assembly: str) -> str:
        """The cipher's assembly and then a small caller, so that each line keeps its number."""
        calls, symbol = self._calls()[0], self.cipher.symbol
        return f"{assembly}\n{render('caller.s', target=self.target, calls=calls, name=symbol)}"

    def lift(self, assembly: str | None = None) -> Circuit:
        """The circuit of the committed assembly, or of the given text, under that caller."""
        symbol, args = self.cipher.symbol, self._calls()[1]
        with tempfile.TemporaryDirectory() as folder:
            if assembly is None:
                text = self.with_caller(read_text(self.cipher.path))
                path = require_object(text, self.id)
            else:
                path = Path(folder, f"{symbol}.s")
                path.write_text(self.with_caller(assembly), encoding="utf-8")
            circuit = lift(path, target=self.target, function=f"{symbol}_whole", args=args)
        return replace(circuit, position=Position(str(self.cipher.path)))

    def check(self, assembly: str | None = None, timeout: float = TIMEOUT) -> Result:
        """The verdict on the cipher's claim."""
        return check_circuit(
            self.lift(assembly), self.claim, model=self.model, probe=self.probe, timeout=timeout
        )


def wholes_of(cipher: Cipher) -> list[Whole]:
    """One for each function whose outputs no other function reads."""

    def feeds(first: Function, second: Function) -> bool:
        read = {each.name for each in second.arguments if each.role == "in"}
        return first is not second and any(each.name in read for each in first.outputs)

    def leading_to(last: Function) -> Iterator[Function]:
        for function in cipher.functions:
            if feeds(function, last):
                yield from leading_to(function)
        yield last

    return [
        Whole(cipher, tuple(dict.fromkeys(leading_to(function))))
        for function in cipher.functions
        if not any(feeds(function, other) for other in cipher.functions)
    ]


@cache
def shipped() -> tuple[Whole, ...]:
    """Those of every masked cipher."""
    return tuple(
        whole for each in ciphers.shipped() if each.shares > 1 for whole in wholes_of(each)
    )


def main(prefixes: list[str]) -> int:
    statuses = []
    for whole in shipped():
        if whole.id.startswith(tuple(prefixes or [""])):
            result = whole.check()
            print(f"{result.verdict}: {whole.id} ({result.method}, {result.seconds:.1f} s)")
            if result.verdict != "holds":
                print(describe(result))
            statuses.append(status.OF_VERDICT[result.verdict])
    return status.worst(statuses)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""A whole cipher as one circuit: its key schedule, and then a function that uses the result.

Round keys are not independent sharings, so a verdict on `encrypt` alone would not be enough.
Run as a module, this decides the claims of the ciphers whose ids begin with the arguments.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.errors import Position
from maskproof.extraction.machine.lift import lift
from maskproof.verify.assembly import ciphers
from maskproof.verify.assembly.ciphers import Cipher, Function
from maskproof.verify.assembly.programs import render
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.audit.theorem import BUILT_IN
from maskproof.verify.check import Result, check_circuit
from maskproof.verify.report import describe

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

    @property
    def is_claimed(self) -> bool:
        """Whether the audit expects its claim to hold. The engine does not reach the others."""
        return self.id in _claimed()

    def lift(self, assembly: str | None = None) -> Circuit:
        """The circuit of the committed assembly, or of the given text, under a small caller."""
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
        symbol, args = self.cipher.symbol, ",".join(map("=".join, described.items()))
        caller = render("caller.s", target=self.target, calls=calls, name=symbol)
        # Either way, an instruction keeps the line number that it has in its own file.
        code = assembly or f".include {json.dumps(str(self.cipher.path), ensure_ascii=False)}"
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, f"{symbol}.s")).write_text(f"{code}\n{caller}", encoding="utf-8")
            circuit = lift(path, target=self.target, function=f"{symbol}_whole", args=args)
        return replace(circuit, position=Position(str(self.cipher.path)))

    def check(self, assembly: str | None = None, timeout: float = TIMEOUT) -> Result:
        """The verdict on the cipher's claim."""
        return check_circuit(
            self.lift(assembly), self.claim, model=self.model, probe=self.probe, timeout=timeout
        )


@cache
def _claimed() -> set[str]:
    return {
        instance.parameters["routine"]
        for file in BUILT_IN.glob("asm-*.toml")
        for instance in read_claims(file, full=True)
        if instance.claim.verdict == "holds" and list(instance.parameters) == ["routine"]
    }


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
    status = 0
    for whole in shipped():
        if whole.id.startswith(tuple(prefixes or [""])):
            result = whole.check()
            print(f"{result.verdict}: {whole.id} ({result.method}, {result.seconds:.1f} s)")
            if result.verdict != "holds":
                print(describe(result))
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

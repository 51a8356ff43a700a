"""Make an extracted procedure record every word that it assigns.

The security lemmas trust this file for one thing: that no assignment goes unrecorded. So it knows
a few forms of statement, each with at most one operation, and refuses any other text. It changes
none of them, and only adds a line after each. EasyCrypt checks what the recorded values are.

Loop counters are not recorded. The forms let a counter be made from constants and counters only.
"""

import re
from dataclasses import dataclass

from maskproof.verify.assembly.programs import Fault

_TRACE = "recorded'"  # jasmin2ec cannot give a variable this name
_FILE = re.compile(
    r"(?P<head>(?:(?:from Jasmin )?(?:require )?import [\w ]+\. )+)"
    r"module M = \{ proc (?P<name>\w+) \((?P<parameters>[^()]*)\) : (?P<result>BArray\d+\.t) = \{ "
    r"(?P<body>.*) return (?P<returned>\w+); \} \}\."
)
_DECLARATION = re.compile(r"(\w+):(W\d+|BArray\d+)\.t")
_COUNTER = re.compile(r"(\w+) <- \(\1 \+ \(W\d+\.of_int \d+\)\);")
# In a form, W stands for a word variable, A for an array, C for a counter and K for a number.
_FORMS = {
    "A <- witness;": "undefine",
    "A <- A;": "point",
    "A <- (set A K W);": "store",
    "A <- (setd A (to_uint C) W);": "store",
    "W <- (get A K);": "load",
    "W <- (getd A (to_uint C));": "load",
    "W <- W;": "copy",
    "W <- (W `^` W);": "xor",
    "W <- (W `&` W);": "and",
    "W <- (W `|` W);": "or",
    "W <- (invw W);": "not",
    "W <- (W - W);": "subtract",
    "W <- (VPSUB_8u32 W W);": "subtract",
    "W <- (set0_256);": "zero",
    "W <- (VPCMPEQ_8u32 W W);": "equal",
    "C <- (of_int K);": "count",
    "C <- C;": "count",
    "C <- (C + (of_int K));": "count",
    "while ((C \\ult (of_int K))) {": "while",
    "}": "end",
}
_KEYWORDS = {"witness", "invw", "VPSUB_8u32", "set0_256", "VPCMPEQ_8u32", "while", "ult"}


@dataclass(frozen=True)
class Statement:
    text: str
    operation: str
    names: tuple[str, ...]  # its variables and numbers, from left to right

    @property
    def word(self) -> str | None:
        """The variable that holds the word assigned. A copy of a pointer assigns none."""
        if self.operation in ("undefine", "point", "count", "while", "end"):
            return None
        return self.names[-1 if self.operation == "store" else 0]


class Procedure:
    """The one procedure of an extraction. Raises `Fault` for text of any unknown form."""

    def __init__(self, text: str, bits: int) -> None:
        if not (parts := _FILE.fullmatch(" ".join(text.split()))):
            raise Fault("only an extraction of one procedure on arrays can be recorded")
        self._parts, self.bits = parts, bits
        self._kinds: dict[str, str] = {}
        for parameter in parts["parameters"].split(", "):
            self._declare(parameter, counters=[])
        lines = re.split(r"(?<=[;{}]) ", parts["body"])
        self._variables = [line for line in lines if line.startswith("var ")]
        counters = _COUNTER.findall(parts["body"])
        for line in self._variables:
            self._declare(line.removeprefix("var ").removesuffix(";"), counters)
        self.statements = [self._read(line) for line in lines if not line.startswith("var ")]

    def recording(self) -> str:
        """A module Recorded, whose procedure also returns the words assigned, the last first."""
        parts, words = self._parts, f"W{self.bits}.t list"
        lines = [*self._variables, f"var {_TRACE}:{words};", f"{_TRACE} <- [];"]
        for statement in self.statements:
            lines.append(statement.text)
            if statement.word:
                lines.append(f"{_TRACE} <- {statement.word} :: {_TRACE};")
        lines.append(f"return ({parts['returned']}, {_TRACE});")
        signature = f"{parts['name']} ({parts['parameters']}) : {parts['result']} * {words}"
        body = "".join(f"    {line}\n" for line in lines)
        head = parts["head"].replace(". ", ".\n")
        return f"{head}\nmodule Recorded = {{\n  proc {signature} = {{\n{body}  }}\n}}.\n"

    def _declare(self, declaration: str, counters: list[str]) -> None:
        match = _DECLARATION.fullmatch(declaration)
        if match and match[2].startswith("BArray"):
            self._kinds[match[1]] = "A"
        elif match and (match[1] in counters or match[2] == f"W{self.bits}"):
            self._kinds[match[1]] = "C" if match[1] in counters else "W"
        else:
            raise Fault(f"`{declaration}` is not a word of {self.bits} bits, an array or a counter")

    def _read(self, text: str) -> Statement:
        names: list[str] = []

        def kind(token: re.Match[str]) -> str:
            if token[0] in self._kinds or token[0].isdigit():
                names.append(token[0])
                return self._kinds.get(token[0], "K")
            library = rf"BArray\d+\.([gs]et){self.bits}(d?)|W\d+\.(of_int|to_uint)"
            if function := re.fullmatch(library, token[0]):
                return "".join(function.groups(""))
            return token[0] if token[0] in _KEYWORDS else "?"

        operation = _FORMS.get(re.sub(r"[\w.]+", kind, text))
        if not operation:
            raise Fault(f"cannot record `{text}`: it is not one known operation on variables")
        return Statement(text, operation, tuple(names))

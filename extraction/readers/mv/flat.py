"""A shortcut for the statements that fill large `.mv` files: assignments without parentheses.

The lexer takes a run of them as one token, which is split here several times faster than the
grammar would do it. The result is the same.
"""

import re
from collections.abc import Iterator

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.readers.builder import Kind
from maskproof.extraction.readers.mv.tree import (
    RESERVED,
    Assignment,
    Expression,
    Reference,
    Vector,
    operator_of,
)

# Atomic groups, since Python before 3.11.5 mismatches a possessive repeat of a group.
_SIZE = r"w(?:16|1|8|32|64)"
_NAME = r"[^\W\d][\w']*+(?:\[[0-9]{1,9}\])?"
_NOT = rf"(?>~(?:{_SIZE}(?![0-9]))?)"
_BINARY = rf"[+*]|[\^&]{_SIZE}"
_FACTOR = rf"(?>\s*+(?:{_NOT}\s*+)*{_NAME}\s*+)"
_SUM = rf"(?>{_FACTOR}(?:(?:{_BINARY}){_FACTOR})*)"
FLAT = (
    rf"(?<=;)(?>\s*+{_NAME}\s*+"
    rf"(?:(?::=|<-|=){_SUM}|=\s*+(?:!\[{_SUM}\]|\{{{_SUM}\}})\s*+);){{1,1000}}"
)

_TOKENS = re.compile(rf"{_NAME}|{_BINARY}|{_NOT}|:=|<-|=\s*[!{{]?").findall
_KINDS = {"-": Kind.SILENT, "!": Kind.REGISTER, "{": Kind.ATOMIC}
_BINDING = {"+": 1, "^": 1, "*": 2, "&": 2, "~": 3}


def flat_assignments(text: str, line: int) -> Iterator[Assignment]:
    """The statements in a match of `FLAT` that starts on `line`."""
    logic, software = Kind.LOGIC, Kind.SOFTWARE
    for statement in text.split(";")[:-1]:
        end = line + statement.count("\n")
        line = end - statement.lstrip().count("\n")
        tokens = _TOKENS(statement)
        if not RESERVED.isdisjoint(tokens):
            raise _reserved(next(filter(RESERVED.__contains__, tokens)), line)
        expression: Expression = []
        waiting: list[str] = []
        for token in tokens[2:]:
            binding = _BINDING.get(token[0])
            if binding is None:
                expression.append(token if token[-1] != "]" else _element(token, line))
                continue
            while waiting and binding <= _BINDING[waiting[-1][0]] and token[0] != "~":
                expression.append(operator_of(waiting.pop()))
            waiting.append(token)
        while waiting:
            expression.append(operator_of(waiting.pop()))
        target, sign = tokens[:2]
        kind = logic if sign == ":=" else _KINDS.get(sign[-1], software)
        yield Assignment(
            kind, target if target[-1] != "]" else _element(target, line), expression, line
        )
        line = end


def _element(token: str, line: int) -> Reference:
    name, _, digits = token[:-1].partition("[")
    if name in RESERVED:
        raise _reserved(name, line)
    return Vector(name, [range(int(digits), int(digits) + 1)])


def _reserved(word: str, line: int) -> InputError:
    return InputError(f"unexpected {word!r}: it is a reserved word", Position("", line))

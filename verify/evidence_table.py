"""Rewrites the README's table of what is proved, checked and tested for each routine.

Usage: python -m maskproof.verify.evidence_table README.md
"""

import re
import sys
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from maskproof.verify.assembly import ciphers, routines
from maskproof.verify.assembly.build import Dist
from maskproof.verify.assembly.ciphers import Cipher
from maskproof.verify.assembly.jasminc import Unit
from maskproof.verify.assembly.lifted import is_in_reach
from maskproof.verify.assembly.routines import Routine
from maskproof.verify.assembly.whole import wholes_of
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.audit.theorem import BUILT_IN, proved_by
from maskproof.verify.easycrypt.proved import proved

HEAD = (
    "| Routine | Tested | Coq: correct | Coq: secure | EasyCrypt: correct | EasyCrypt: secure "
    "| Engine: secure | Jasmin: safe |\n|---|---|---|---|---|---|---|---|\n"
)


def rows() -> str:
    """A line for each routine and cipher. A share count stands for all its targets and variants."""
    every = (x for file in sorted(BUILT_IN.glob("*.toml")) for x in read_claims(file, full=True))
    coq = {
        (x.claim.gadget, x.parameters.get("property", "correct"), x.parameters.get("shares", 2))
        for x in every
        if x.claim.verdict == "holds" and "order" not in x.parameters and proved_by(x)
    }
    lemmas = {(lemma.routine, lemma.kind) for lemma in proved().lemmas}
    records = Dist().records()
    masked: list[Unit] = [*routines.shipped(), *(x for x in ciphers.shipped() if x.shares > 1)]
    lines = []
    for name, group in groupby(sorted(masked, key=_order), key=lambda unit: unit.name):
        units = list(group)
        reference = units[0].reference if isinstance(units[0], Routine) else name
        cells = [
            f"`{name}`",
            _sizes(units, units),
            _sizes(units, (x for x in units if (reference, "correct", x.shares) in coq)),
            _sizes(units, (x for x in units if (reference, x.claim, x.shares) in coq)),
            _sizes(units, (x for x in units if (x.id, "correctness") in lemmas)),
            _sizes(units, (x for x in units if (x.id, "security") in lemmas)),
            _sizes(units, filter(_is_checked, units)),
            _sizes(units, (x for x in units if records[x.id]["safety"] == "accepted")),
        ]
        lines.append(f"| {' | '.join(cells)} |\n")
    return "".join(lines)


def _order(unit: Unit) -> tuple[bool, str]:
    return isinstance(unit, Cipher), unit.name


def _is_checked(unit: Unit) -> bool:
    if isinstance(unit, Cipher):
        return all(whole.is_claimed for whole in wholes_of(unit))
    return is_in_reach(unit)


def _sizes(units: list[Unit], chosen: Iterable[Unit]) -> str:
    """The share counts of `chosen`, in brackets where only some targets or variants are there."""
    have = set(chosen)
    return ", ".join(
        str(n) if all(x in have for x in units if x.shares == n) else f"({n})"
        for n in sorted({unit.shares for unit in have})
    )


def main(page: Path) -> None:
    before, head, after = page.read_text(encoding="utf-8").partition(HEAD)
    if not head:
        raise SystemExit(f"{page} has no such table")
    page.write_text(before + head + rows() + re.sub(r"\A(\|.*\n)*", "", after), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

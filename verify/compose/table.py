"""The tables of docs/compose.md: `python -m maskproof.verify.compose.table docs/compose.md`."""

import re
import sys
from fractions import Fraction
from pathlib import Path

from maskproof.verify.compose.composition import DEFAULT_RANDOM_COST, FUNCTIONS, recheck, traced
from maskproof.verify.compose.gadgets import Menu
from maskproof.verify.compose.plan import Plan, choose
from maskproof.verify.compose.program import read

SHARES = range(2, 9)
TABLES = (
    ("aes_sbox", "probing"),
    ("aes_sbox", "sni"),
    ("aes_sbox_bitsliced", "probing"),
    ("ascon_sbox", "probing"),
    ("ascon_sbox", "ni"),
)
_NO_TIMEOUT = 3600
_HEAD = """\
| Shares | All-SNI randoms | operations | All-PINI randoms | operations \
| Mix randoms | operations | The mix's gadgets | Rule |
|--:|--:|--:|--:|--:|--:|--:|---|---|"""


def _plan(name: str, property: str, shares: int, strategy: str) -> tuple[Plan, bool]:
    """A plan whose circuit has been rechecked, and whether it is optimal."""
    menu = Menu(shares, Fraction(DEFAULT_RANDOM_COST), _NO_TIMEOUT)
    plan, limit = choose(read(*FUNCTIONS[name]), menu, property, strategy, persist=False)
    result = recheck(traced(plan), property, 60)
    if result.verdict != "holds":
        raise RuntimeError(f"{result.gadget} by {strategy} is {result.verdict}: {result.reason}")
    return plan, limit is None


def row(name: str, property: str, shares: int) -> str:
    cells = [str(shares)]
    for strategy in "sni", "pini", "mix":
        plan, optimal = _plan(name, property, shares, strategy)
        cells += (
            f"{figure}{'' if optimal else ' †'}" for figure in (plan.randoms, plan.operations)
        )
    gadgets = sorted((x.is_refresh, x.label, times) for x, times in plan.gadgets.items() if x.name)
    cells.append(", ".join(f"{n} `{label.removesuffix('_field')}`" for _, label, n in gadgets))
    return f"| {' | '.join([*cells, plan.rule])} |"


def heading(name: str, property: str) -> str:
    return f"### `{name} --property {property}`\n\n{_HEAD}\n"


def main(page: Path) -> None:
    """Rewrite the rows under each table's heading."""
    text = page.read_text(encoding="utf-8")
    for name, property in TABLES:
        before, head, after = text.partition(heading(name, property))
        if not head:
            raise SystemExit(f"{page} has no table for {name} and {property}")
        rows = "".join(f"{row(name, property, shares)}\n" for shares in SHARES)
        text = before + head + rows + re.sub(r"\A(\|.*\n)*", "", after)
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

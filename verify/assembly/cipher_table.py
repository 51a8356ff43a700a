"""Rewrites the table of what the ciphers cost.

Usage: python -m maskproof.verify.assembly.cipher_table docs/cipher-costs.md
"""

import re
import sys
from pathlib import Path

from maskproof.verify.assembly.cost import Row
from maskproof.verify.assembly.cost_cipher import cipher_costs
from maskproof.verify.evidence import recorded
from maskproof.verify.shipped import ciphers
from maskproof.verify.shipped.ciphers import Cipher
from maskproof.verify.shipped.dist import Dist

HEAD = (
    "| Routine | Function | Random bytes | Cost | Slowdown | Published | Ratio | Evidence |\n"
    "|---|---|--:|--:|--:|--:|--:|---|\n"
)


def evidence(cipher: Cipher) -> str:
    """What the claims and the lock say of a masked cipher."""
    claim = f"{cipher.claim}, order {cipher.shares - 1}, `{cipher.model}`, {cipher.probe}"
    claim += {"holds": "", "broken": ": **broken**", "unknown": ": **no verdict**"}[
        recorded.verdict(cipher)
    ]
    safe = Dist().records()[cipher.id]["safety"] == "accepted"
    return claim + ("" if safe else "; safety **not run**")


def rows(cipher: Cipher) -> list[str]:
    """A line for each function."""
    lines = []
    for number, row in enumerate(cipher_costs(cipher)):
        name, known = ("", "") if number else (f"`{cipher.id}`", evidence(cipher))
        randoms = f"{row['random_bytes'] // cipher.instances:,}"
        cells = [name, row["function"], randoms, *_cost(row), *_published(row), known]
        lines.append(f"| {' | '.join(cells)} |\n")
    return lines


def _cost(row: Row) -> list[str]:
    if row["target"] == "armv7m":
        ours, plain = row["cycles"]["cortex-m3"], row["unmasked_cycles"]
        each = ours // row["instances"], row["instructions"] // row["instances"]
        cost = "{:,} ({:,})".format(*each)
    else:
        ours, plain = row["nanoseconds"], row["unmasked_nanoseconds"]
        cost = f"{ours:,.0f} ns"
    return [cost, f"{ours / plain:.2f}" if plain else ""]


def _published(row: Row) -> list[str]:
    papers = [each for each in (row["published"], *row["also_published"]) if each]
    figures = [f"{each['figure']:,} {each['unit']}, {each['source']}" for each in papers]
    return ["<br>".join(figures), "<br>".join(_ratio(each["ratio"], row) for each in papers)]


def _ratio(ratio: float | None, row: Row) -> str:
    if ratio is None:  # they draw no randomness
        return "**more**" if row["random_bytes"] else "equal"
    return f"**{ratio:.2f}**" if ratio > 1 else f"{ratio:.2f}"


def masked() -> list[Cipher]:
    return sorted((x for x in ciphers.shipped() if x.shares > 1), key=lambda x: (x.target, x.name))


def main(page: Path) -> None:
    before, head, after = page.read_text(encoding="utf-8").partition(HEAD)
    if not head:
        raise SystemExit(f"{page} has no such table")
    table = "".join(line for cipher in masked() for line in rows(cipher))
    page.write_text(before + head + table + re.sub(r"\A(\|.*\n)*", "", after), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

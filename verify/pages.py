"""Fills the marked parts of the manual's pages, and keeps the measurements that they show."""

import json
import os
import platform
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]

Cells = tuple[str, ...]
Blocks = Mapping[str, Callable[[], Iterable[Cells | str]]]
"""By name, what gives the paragraphs and rows of each marked part. A table's first row heads it."""
Measurements = Mapping[str, Callable[[], Iterable[object]]]
"""By the name of a file in docs/measured, what measures its rows."""

_MARK = "<!-- generated: "
_MARKED = re.compile(rf"({_MARK}(\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def filled(page: str, blocks: Blocks) -> str:
    """The page, with current text from each `<!-- generated: NAME -->` of `blocks` to its end."""

    def fill(match: re.Match[str]) -> str:
        if match[2] not in blocks:
            return match[0]
        parts: list[str] = []
        for is_text, run in groupby(blocks[match[2]](), lambda part: isinstance(part, str)):
            alike = list(run)
            parts += map(str, alike) if is_text else [_table(*alike)]
        return "\n".join([match[1], "\n\n".join(parts), "", match[3]])

    return _MARKED.sub(fill, page)


def _table(head: Sequence[str], *rows: Sequence[str]) -> str:
    lines = ([cell.replace("|", r"\|") for cell in x] for x in (head, ["---"] * len(head), *rows))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def names(page: Path) -> set[str]:
    """Those of its marked parts."""
    text = page.read_text(encoding="utf-8")
    found = [match[2] for match in _MARKED.finditer(text)]
    if len(found) != text.count(_MARK):
        raise SystemExit(f"{page}: a generated part has no <!-- end -->")
    return set(found)


def rewrite(blocks: Blocks, measurements: Measurements) -> None:
    """Renew some measurements, and fill the pages that the command line names.

    The default is docs/results.md. It also stands for a page that is gone, as it has its tables.
    """
    results = ROOT / "docs/results.md"
    pages = [x if x.is_file() else results for x in map(Path, sys.argv[1:])] or [results]
    for page in pages:
        if not names(page) & blocks.keys():
            raise SystemExit(f"{page} has none of these tables; they are in docs/results.md")
    for name, measure in measurements.items():
        record(name, measure())
    for page in pages:
        page.write_text(filled(page.read_text(encoding="utf-8"), blocks), encoding="utf-8")


def record(name: str, rows: Iterable[object]) -> None:
    """Keep a measurement, one row a line, with the machine that has just made it."""
    lines = ",\n".join(map(json.dumps, rows))
    cpu = Path("/proc/cpuinfo")
    known = dict(re.findall(r"(.+?)\s*: (.*)", cpu.read_text() if cpu.exists() else ""))
    machine = (
        f"{os.cpu_count()} cores of {known.get('model name', platform.machine())}"
        f" (family {known.get('cpu family', 'unknown')}) with Python {platform.python_version()},"
        f" at a load average of {os.getloadavg()[0]:.1f}"
    )
    text = f'{{"machine": {json.dumps(machine)}, "rows": [\n{lines}\n]}}\n'
    (ROOT / f"docs/measured/{name}.json").write_text(text, encoding="utf-8")


def measured(name: str) -> Any:
    """The `machine` and the `rows` that `record` kept."""
    return json.loads((ROOT / f"docs/measured/{name}.json").read_text(encoding="utf-8"))

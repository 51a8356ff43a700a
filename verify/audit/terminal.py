"""An audit as text: the findings or every claim, under their papers, and a summary."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from maskproof.verify.audit.claim import Claim, Instance, Row
from maskproof.verify.check.report import witness_lines
from maskproof.verify.check.sharings import sharings_lines

_COLOURS = {"holds": "green", "broken": "red", "unknown": "yellow"}
_INDENT = 11
# How the source of a built-in claim says that the paper itself does not make the claim.
_OUR_QUESTION = re.compile(r"\bour\b|outside the paper's model")

Level = Literal["findings", "claims", "details"]


def show(
    rows: Iterable[Row], instances: Sequence[Instance], *, level: Level, notes: Sequence[str] = ()
) -> list[Row]:
    """Print the rows of `instances` as they arrive, and return them.

    Args:
        level: what to say of a claim that gets its recorded verdict; any other is shown in full.
            "findings" has one line if it is broken, unless it is a question of our own. "claims"
            has a few lines, and "details" adds figures, a witness and the repair.
        notes: lines to put before the summary.
    """
    console = Console(markup=False, highlight=False, emoji=False)
    errors = Console(stderr=True)
    done: list[Row] = []
    pending = iter(rows)
    for paper, claims in groupby(instances, key=lambda instance: instance.claim.paper):
        is_headed = False
        for _, members in groupby(claims, key=lambda instance: instance.claim.position):
            first = len(done)
            for instance in members:
                with errors.status(Text(f"{len(done) + 1}/{len(instances)} {instance.id}")):
                    done.append(next(pending))
            own = done[first:]
            claim, is_brief = own[0].instance.claim, level == "findings"
            is_brief &= all(row.agrees for row in own)
            if is_brief and (claim.verdict == "holds" or _OUR_QUESTION.search(claim.source)):
                continue
            if paper and not is_headed:
                console.print(paper, style="bold")
            is_headed = True
            if is_brief:
                head = Text.assemble(("  broken   ", _COLOURS["broken"]), (claim.id, "bold"))
                console.print(head.append(f"  {_stated(claim)}"), soft_wrap=True)
            else:
                _show_claim(console, own, level == "details")
        if is_headed:
            console.print()
    for line in (*notes, "") if notes else ():
        console.print(line)
    papers = dict.fromkeys(row.instance.claim.paper for row in done)
    for paper in papers if len(papers) > 1 else ():
        own = [row for row in done if row.instance.claim.paper == paper]
        console.print(f"{paper:<{max(map(len, papers))}}  {_tally(own)}", soft_wrap=True)
    console.print(_summary(done), soft_wrap=True)
    return done


def _show_claim(console: Console, rows: list[Row], details: bool) -> None:
    claim = rows[0].instance.claim

    def note(line: str, style: str = "") -> None:
        for part in Text(line, style).wrap(console, max(20, console.width - _INDENT)):
            part.rstrip()
            console.print(Padding.indent(part, _INDENT))

    for verdict in dict.fromkeys(row.outcome.verdict for row in rows):
        alike = [row for row in rows if row.outcome.verdict == verdict]
        head = Text.assemble("  ", (f"{verdict:<9}", _COLOURS[verdict]), (claim.id, "bold"))
        head.append(f"  {_sizes(alike)}".rstrip())
        if verdict != "unknown":
            evidence = " and ".join(dict.fromkeys(str(row.evidence) for row in alike))
            head.append(f"  [{evidence}]", "dim")
            if verdict != claim.verdict:
                head.append(f"  MISMATCH: recorded as {claim.verdict}", "bold red")
        console.print(head, soft_wrap=True)
        note(_stated(claim))
        for question in dict.fromkeys(filter(None, map(_machine_question, alike))):
            note(question, "dim")
        if proved := [row for row in alike if row.theorem]:
            where = "" if len(proved) == len(alike) else f" for {_sizes(proved)}"
            note(f"Proved in Coq by {proved[0].theorem}{where}.", "dim")
        if details or verdict != claim.verdict:
            for row in alike:
                if row.outcome.detail:
                    label = f"{row.instance.label}: " if row.instance.label else ""
                    note(label + row.outcome.detail, "dim")
            result = alike[0].outcome.result
            for line in sharings_lines(result.circuit)[:1] if result is not None else ():
                note(f"{alike[0].instance.id} was {line}", "dim")
            if result is not None and result.witness:
                note(f"Witness for {alike[0].instance.id}:", "dim")
                for line in witness_lines(result.witness):
                    console.print(" " * (_INDENT + 2) + line, soft_wrap=True)
    if details:
        for title, words in (("Repair", claim.repair), ("Remark", claim.remark)):
            if words:
                note(f"{title}: {words}")


def _stated(claim: Claim) -> str:
    return f"{claim.statement} ({claim.source})" if claim.source else claim.statement


def _machine_question(row: Row) -> str | None:
    """What was decided about machine code, where a statement's "secure" could mean many things."""
    result = row.outcome.result
    if result is None or result.circuit.run is None:
        return None
    asked = f"Decided: {result.property}, {result.model} model, {result.probe} probes."
    notes = [*result.circuit.run.interface.caveats, row.outcome.data.get("note")]
    return asked + "".join(f" Note: {note}." for note in notes if note)


def _sizes(rows: list[Row]) -> str:
    """The rows' labels, as "shares=2,3,4" where that loses nothing."""
    labels = [row.instance.label for row in rows]
    values: dict[str, dict[str, None]] = {}
    for label in labels:
        for pair in label.split(",") if label else ():
            key, _, value = pair.partition("=")
            values.setdefault(key, {})[value] = None
    if math.prod(map(len, values.values())) != len(labels):
        return " ".join(labels)
    return " ".join(f"{key}={','.join(choices)}" for key, choices in values.items())


def _tally(rows: list[Row]) -> str:
    verdicts = Counter(row.outcome.verdict for row in rows)
    return ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in _COLOURS)


def _summary(rows: list[Row]) -> Text:
    unknown = sum(row.outcome.verdict == "unknown" for row in rows)
    mismatches = sum(not row.agrees for row in rows) - unknown
    seconds = sum(row.seconds for row in rows)
    noun = "instance" if len(rows) == 1 else "instances"
    summary = Text(f"{len(rows)} {noun} in {seconds:.1f} s: {_tally(rows)}. ")
    if proved := sum(bool(row.theorem) for row in rows):
        summary.append(f"Proved in Coq: {proved}. ")
    if mismatches:
        summary.append(f"Not as recorded: {mismatches}.", "bold red")
    elif unknown:
        summary.append("The audit is incomplete.", "bold yellow")
    else:
        summary.append("Every verdict is the recorded one.", "bold green")
    return summary

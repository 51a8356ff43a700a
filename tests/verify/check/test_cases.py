"""Gadget files with known answers: the project's own, and the peers' where they are at hand."""

import csv
import json
import re
from pathlib import Path

import pytest

from maskproof.verify.check import PROPERTIES, check
from maskproof.verify.commands.cli import main

CASES = Path(__file__).parents[2] / "cases"
PEER_FILES = Path(__file__).parents[4] / "shared" / "peer-files"
STATUS = {"holds": 0, "broken": 1, "error": 2}

needs_peer_files = pytest.mark.skipif(not PEER_FILES.is_dir(), reason="no peer files")


def rows(path):
    lines = path.read_text().splitlines() if path.exists() else []
    return list(csv.DictReader(lines, delimiter="\t"))


def shares_in(path):
    return int(re.search(r"(\d+)_shares", path.name)[1])


@pytest.mark.parametrize(
    "row", rows(CASES / "expected.tsv"), ids=lambda row: "-".join(row.values())
)
def test_expected_verdicts(capsys, row):
    flags = [f"--{key}={row[key]}" for key in ("property", "order", "model") if row[key] != "-"]
    status = main(["check", str(CASES / row["file"]), *flags, "--json"])
    out, err = capsys.readouterr()
    assert status == STATUS[row["expected"]]
    if row["expected"] == "error":
        assert re.search(rf"{row['file']}:\d+: \w", err)
    else:
        [result] = json.loads(out)["results"]
        assert result["verdict"] == row["expected"]
        assert (result["witness"] is not None) == (row["expected"] == "broken")


def test_every_case_has_an_expected_verdict():
    listed = {row["file"] for row in rows(CASES / "expected.tsv")}
    assert listed == {path.name for path in CASES.iterdir() if path.suffix in (".mv", ".sage")}


@needs_peer_files
@pytest.mark.parametrize(
    "path", sorted(PEER_FILES.glob("**/*.mv")), ids=lambda path: "/".join(path.parts[-2:])
)
def test_what_maskverif_proves_holds(path):
    folder = PEER_FILES / "maskverif"
    said = [
        row["maskverif_says"]
        for row in rows(folder / "verdicts.tsv")
        if folder / row["file"] == path
    ]
    for theirs, result in zip(said, check(path), strict=True):
        assert result.verdict in (["holds"] if theirs == "secure" else ["holds", "broken"])


@needs_peer_files
@pytest.mark.parametrize("path", sorted(PEER_FILES.glob("**/*.sage")), ids=lambda path: path.name)
def test_ironmask_gadgets_are_decided(path):
    results = check(path)
    verdicts = {result.property: result.verdict for result in results}
    assert results[0].circuit.shares == shares_in(path)
    assert tuple(verdicts) == PROPERTIES
    assert set(verdicts.values()) <= {"holds", "broken"}
    if path.parent.name in ("mult", "refresh"):  # ISW and its refresh
        assert verdicts["sni"] == verdicts["ni"] == verdicts["probing"] == "holds"

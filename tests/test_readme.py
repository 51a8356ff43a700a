"""The transcripts in the README and in the page on checking are what the program prints."""

import re
import shlex
from pathlib import Path

import pytest

from maskproof.verify import evidence_table
from maskproof.verify.commands.cli import main

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/check.md"])
def test_transcript(page, capsys, monkeypatch):
    text = (ROOT / page).read_text(encoding="utf-8")
    command, shown = re.search(r"```console\n\$ (.*?)\n(.*?)```", text, re.DOTALL).groups()
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(command)[1:]) == 1
    unstable = re.compile(r"[\d.]+ s\)|(?<=\.py):\d+")
    assert unstable.sub("", capsys.readouterr().out) == unstable.sub("", shown)


def test_every_link_between_pages_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        prose = re.sub(
            r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL
        )
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


@pytest.mark.parametrize("page", ["README.md", "docs/evidence.md"])
def test_the_tables_of_evidence_are_current(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    assert evidence_table.filled(text) == text, "run `make evidence`"
    assert evidence_table.filled(text.replace("| word |", "| bit |")) == text


def test_the_tables_claim_no_more_than_is_known():
    code, theorems = list(evidence_table.machine_code()), list(evidence_table.easycrypt())
    for name in "`bdf_sliced`", "`ascon_p12_lanes`":
        holding = {row[5] for row in code if row[0] == name and row[6]}
        assert holding and "word" not in holding
        assert any(row[0] == name and row[5] == "word" and row[7] for row in code)
    assert {row[1] for row in theorems[1:]} == {"plain"}
    aes = [row[5] for row in evidence_table.correctness() if row[0] == "`aes128`" and row[5]]
    assert set(aes) == {"2 (not `expand_key`)"}


def test_the_theorems_at_8_shares_are_claimed():
    eight = {row[5] for row in evidence_table.coq() if row[4].endswith("8")}
    assert eight >= {"`bcpz_sni`", "`bcpz_simple_refresh_sni`", "`pini1_pini`"}


def test_the_commands_that_follow_isw(tmp_path, monkeypatch, capsys):
    text = (ROOT / "docs/isw.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for line in re.findall(r"^maskproof (.*)", text, re.MULTILINE):
        assert main(shlex.split(line, comments=True)) == line.endswith("exits with 1"), line
    said = capsys.readouterr().out
    assert "isw_sni" in said and "isw_n3_correct" in said

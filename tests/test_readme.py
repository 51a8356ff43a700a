"""The transcripts in the README and in the page on checking are what the program prints."""

import re
import shlex
from pathlib import Path

import pytest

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


def test_the_commands_that_follow_isw(tmp_path, monkeypatch, capsys):
    text = (ROOT / "docs/isw.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for line in re.findall(r"^maskproof (.*)", text, re.MULTILINE):
        assert main(shlex.split(line, comments=True)) == line.endswith("exits with 1"), line
    said = capsys.readouterr().out
    assert "isw_sni" in said and "isw_n3_correct" in said

"""The manual's commands run, its transcripts are what they print, and its links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from maskproof.verify.commands.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]

# A fenced block, and the file that the sentence before it says to save it as.
BLOCK = re.compile(r"(?:as `([\w.-]+)`:\n\n)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# Times, lines of maskproof's own files, and the lines and registers of compiled C.
UNSTABLE = re.compile(r"[\d.]+ s\b|maskproof/\S+\.py:\d+|(?<=\.c):\d+|\br\d+\b")
TOOLS = {"arm-none-eabi-gcc": "arm-none-eabi-gcc", "--certify": "coqc"}


def run(line, capsys):
    """The exit status and the output of one command."""
    program, *words = shlex.split(line)
    for word in {program, *words} & TOOLS.keys():
        if not shutil.which(TOOLS[word]):
            pytest.skip(f"the rest needs {TOOLS[word]}")
    if program.endswith("maskproof"):
        return main(words), capsys.readouterr().out.replace(f"{ROOT}/", "")
    program = sys.executable if program == "python" else program
    done = subprocess.run([program, *words], stdout=subprocess.PIPE, text=True)
    return done.returncode, done.stdout


@pytest.mark.parametrize(
    "page", [x for x in PAGES if "```console" in x.read_text("utf-8")], ids=lambda x: x.name
)
def test_the_commands_do_what_the_page_shows(page, tmp_path, monkeypatch, capsys):
    is_tutorial = page.name == "tutorial.md"
    for folder in ("examples",) if is_tutorial else ("examples", "jasmin"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    for name, language, body in BLOCK.findall(page.read_text("utf-8")):
        if name:
            (tmp_path / name).write_text(body)
        elif language == "sh" and is_tutorial:
            for line in body.splitlines():
                assert run(line, capsys)[0] == 0, line
        elif language == "console":
            for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
                status, printed = run(line, capsys)
                assert UNSTABLE.sub("", printed) == UNSTABLE.sub("", shown), line
                assert status == bool(re.search(r"^(broken|flagged):", shown, re.MULTILINE)), line


@pytest.mark.full
@pytest.mark.parametrize(
    "name", ["checking", "inputs", "machine-code", "machine-models", "masking"]
)
def test_the_python_examples_run(name, tmp_path):
    (tmp_path / "jasmin").symlink_to(ROOT / "jasmin")
    blocks = BLOCK.findall((ROOT / f"docs/{name}.md").read_text("utf-8"))
    examples = [body for _, language, body in blocks if language == "python"]
    assert examples
    (tmp_path / "examples.py").write_text("\n".join(examples))
    subprocess.run([sys.executable, "examples.py"], cwd=tmp_path, check=True)


def anchors(page):
    """Those of its headings, as GitHub makes them."""
    found = []
    for heading in re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE):
        anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        assert anchor not in found, f"{page.name} has two headings for #{anchor}"
        found.append(anchor)
    return found


def dead(targets, page):
    """The links from a page that lead to no file, or to no heading."""
    for target in targets:
        path, _, anchor = target.partition("#")
        file = page.parent / path if path else page
        if not file.exists() or (anchor and anchor not in anchors(file)):
            yield target


def links(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    return re.findall(r"\]\((?!https?:)([^)]+)\)", prose)


@pytest.mark.parametrize("page", PAGES, ids=lambda x: x.name)
def test_no_link_is_dead(page):
    assert not list(dead(links(page), page))


def test_dead_links_are_found(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# `A` b.\n[](#a-b) [](a.md#a-b) [](#c) [](b.md) [](a.md#d)\n```\n# d\n```\n")
    assert list(dead(links(page), page)) == ["#c", "b.md", "a.md#d"]


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")} <= set(links(PAGES[0]))


def test_the_pages_that_the_sources_name_exist():
    named = set()
    for top in "examples", "extraction", "jasmin", "proofs", "reference", "tests", "verify":
        for folder, inner, files in os.walk(ROOT / top):
            inner[:] = set(inner) - {"target", "__pycache__"}
            for file in (Path(folder, x) for x in files if not x.endswith((".so", ".vo", ".o"))):
                text = file.read_text("utf-8", errors="replace")
                named.update(re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", text))
    assert named and not list(dead(sorted(named), PAGES[0]))


def test_the_files_that_the_manual_names_exist():
    tops = "examples|extraction|jasmin|proofs|reference|tests|verify"
    for page in PAGES:
        for path in re.findall(rf"`((?:{tops})/[a-z0-9_/.-]+)`", page.read_text("utf-8")):
            assert (ROOT / path).exists(), f"{page.name} names {path}"

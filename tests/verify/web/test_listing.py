"""`check --html` marks the leaks in the listing, and quotes nothing but source lines, as text."""

import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from maskproof.verify.check import check
from maskproof.verify.commands.cli import main
from maskproof.verify.web.listing import render

THREE = Path(__file__).parents[2] / "faults/firmware/three_leaks.s"
OPTIONS = ["--args", "a=in[3][2]", "--property", "probing", "--model", "value"]
MARKUP = '<img src="https://example.invalid/x"><script>é</script>'


class Page(HTMLParser):
    """The tags, and the classes and the text of each row of the listing."""

    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.rows, self.text = set(), [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]
        if tag == "tbody" and attributes:
            self.rows.append([dict(attributes)["class"], ""])

    def handle_data(self, data):
        self.text += data
        if self.rows:
            self.rows[-1][1] += data

    def marked(self):
        return [text for classes, text in self.rows if classes == "marked broken"]


def page_of(tmp_path, *arguments, status=1):
    assert main(["check", *map(str, arguments), "--html", str(tmp_path / "p.html")]) == status
    return Page((tmp_path / "p.html").read_text("utf-8"))


def test_every_instruction_is_shown_and_those_that_leak_are_marked(tmp_path):
    page = page_of(tmp_path, THREE, *OPTIONS)
    assert len(page.rows) == 7 and "3 leaks at 3 instructions" in page.text
    assert "read as: input a" in page.text
    for number, text in enumerate(page.marked()):
        assert f"three_leaks.s:{11 + 2 * number}    eor r3, r1, r2" in text
        assert f"for a[{number}] = 1" in text
    assert len(page.marked()) == 3 and not page.links and "script" not in page.tags


def test_the_text_of_users_stays_text(tmp_path):
    source = tmp_path / "<b>é.s"
    text = THREE.read_text().replace("r1, r2\n", f"r1, r2 @ {MARKUP}\n").replace("\n", "\r\n")
    source.write_bytes(text.encode())
    page = page_of(tmp_path, source, *OPTIONS)
    assert all(MARKUP in text and "<b>é.s" in text for text in page.marked()) and page.marked()
    assert page.tags.isdisjoint({"img", "script", "b"}) and not page.links


@pytest.mark.parametrize("name, is_quoted", [("notes.c", True), ("notes.txt", False)])
def test_debug_information_gets_only_source_files_quoted(name, is_quoted, tmp_path):
    (tmp_path / name).write_text("first\nprivate words\n")
    located = f'.file 1 "{tmp_path / name}"\nbad:\n.loc 1 2'
    (tmp_path / "x.s").write_text(THREE.read_text().replace("bad:", located))
    page = page_of(tmp_path, tmp_path / "x.s", *OPTIONS)
    assert f"{name}:2" in page.text and ("private words" in page.text) == is_quoted


def test_a_gadget_is_shown_by_its_lines_and_a_file_that_failed_is_named(tmp_path, capsys):
    gadget = tmp_path / "g.py"
    gadget.write_text("def g(a):\n    x = ~a[0]\n    y = x ^ a[1]\n    return [x, a[1]]\n")
    options = "--shares", 2, "--property", "probing", "--json"
    page = page_of(tmp_path, f"{gadget}:g", tmp_path / "gone.mv", *options, status=2)
    assert [text.split()[:2] for text in page.marked()] == [["g.py:3", "y"]]
    assert "x = ~a[0]" in page.text and "Not checked: " in page.text
    assert json.loads(capsys.readouterr().out)["results"][0]["leaks"]["complete"]


def test_code_that_holds_has_no_marks(tmp_path):
    page = page_of(tmp_path, "isw", "--shares", 2, "--property", "sni", status=0)
    assert page.rows and not page.marked() and "No leak." in page.text
    assert "rand()" in page.text


def test_no_page_shows_one_leak_as_if_it_were_all():
    with pytest.raises(ValueError, match="all_leaks"):
        render(check("isw", "pini", shares=2))


def test_a_source_is_not_overwritten(tmp_path):
    (tmp_path / "x.s").write_text("kept")
    assert main(["check", str(THREE), *OPTIONS, "--html", str(tmp_path / "x.s")]) == 2
    assert (tmp_path / "x.s").read_text() == "kept"

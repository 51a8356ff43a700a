import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.extraction.load import load
from maskproof.verify.audit import audit
from maskproof.verify.audit.diagram import MAX_CONES, draw
from maskproof.verify.audit.plots import plots
from maskproof.verify.commands.cli import main
from tests.support import strategies

MARKUP = "</script><img src=x onerror=alert(1)>\"' {{ 7*7 }} é"
GADGET = """
def übersum(a, rand):
    r = rand()
    return [a[0] ^ r, a[1] ^ r, *a[2:]]
"""


def claim(id, gadget, property, verdict, words="It is secure."):
    texts = {"id": id, "gadget": gadget, "property": property, "verdict": verdict}
    texts |= dict.fromkeys(["statement", "paper", "source", "repair", "remark"], words)
    lines = [f"{key} = {json.dumps(text, ensure_ascii=False)}\n" for key, text in texts.items()]
    return '[[claim]]\nkind = "security"\nshares = [3, 4]\n' + "".join(lines)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text.strip())

    def all(self, tag):
        return [attributes for name, attributes in self.elements if name == tag]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    (folder / "$<b>$.py").write_text(GADGET, encoding="utf-8")
    claims = [
        claim("good", "isw", "sni", "holds"),
        claim("flawed", "$<b>$.py:übersum", "sni", "broken", MARKUP),
        claim("surprise", "isw", "pini", "holds"),
    ]
    (folder / "claims.toml").write_text("schema = 1\n" + "".join(claims), encoding="utf-8")
    assert main(["audit", str(folder / "claims.toml"), "--html", str(folder / "page.html")]) == 1
    return folder / "page.html"


@pytest.fixture(scope="module")
def page(file):
    return Page(file.read_text(encoding="utf-8"))


def test_the_page_gives_computed_verdicts_and_opens_surprises(page):
    claims = [each for each in page.all("details") if each.get("class") == "claim"]
    found = {each["id"]: (each["data-verdicts"], "open" in each) for each in claims}
    assert found == {
        "good": ("holds", False),
        "surprise": ("broken", True),
        "flawed": ("broken", False),
    }
    assert "Recorded as holds." in page.texts
    assert "Every verdict is the recorded one." not in page.texts
    assert len(page.all("svg")) == 2
    assert sum("probed" in each["class"] for each in page.all("g")) >= 2


def test_the_page_is_self_contained_and_text_stays_text(page):
    links = [each.get("src") or each.get("href") for _, each in page.elements]
    assert all(link.startswith(("#", "data:image/svg+xml;")) for link in links if link)
    assert (len(page.all("script")), len(page.all("img")), len(page.all("b"))) == (1, 4, 0)
    assert page.texts.count(MARKUP) >= 4


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.full
def test_the_filter_in_a_browser(file, tmp_path):
    typing = """<script>
    words.value = "ISW secure"; verdict.value = "broken"; form.dispatchEvent(new Event("input"));
    </script>"""
    copy = tmp_path / "typed.html"
    copy.write_text(file.read_text(encoding="utf-8") + typing, encoding="utf-8")
    words = "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync"
    words += " --disable-background-networking --disable-component-update --dump-dom"
    words += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [*words.split(), f"--user-data-dir={tmp_path / 'profile'}", copy.as_uri()]
    shown = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True)
    claims = [each for each in Page(shown.stdout).all("details") if each.get("class") == "claim"]
    assert [each["id"] for each in claims if "hidden" not in each] == ["surprise"]
    assert re.search(r">1 of 3 claims<", shown.stdout)


def test_plots_count_the_traced_circuits(file):
    built_in, own = plots(row.instance for row in audit(str(file.with_name("claims.toml"))))
    assert (built_in.title, own.title) == ("Multiplications", "Your gadgets")
    found = {n: (at["operations"], at["randoms"]) for n, at in built_in.curves["isw"].items()}
    assert found == {n: (n * n + 2 * n * (n - 1), n * (n - 1) // 2) for n in range(2, 17)}


@pytest.mark.parametrize("name", ["claims.toml", "absent/page.html"])
def test_a_doubtful_destination_is_refused_before_the_audit(name, file, capsys):
    before = file.with_name("claims.toml").read_bytes()
    assert main(["audit", "--html", str(file.parent / name)]) == 2
    assert "--html" in capsys.readouterr().err
    assert file.with_name("claims.toml").read_bytes() == before


def test_a_destination_that_cannot_be_written(tmp_path, capsys):
    (tmp_path / "folder.html").mkdir()
    assert main(["audit", "biryukov-search-or-unique", "--html", f"{tmp_path}/folder.html"]) == 2
    assert "cannot write the file" in capsys.readouterr().err


def assert_legible(diagram):
    assert all(start.x + start.width < end.x for start, end in diagram.edges)
    assert all(at.x + at.width <= diagram.width and at.y < diagram.height for at in diagram.nodes)
    for a, b in combinations(diagram.nodes, 2):
        assert a.y != b.y or a.x + a.width < b.x or b.x + b.width < a.x


@settings(max_examples=60)
@given(st.sampled_from(strategies.FAMILIES), st.randoms())
def test_small_circuits_are_drawn_without_overlaps(family, rng):
    circuit = family(rng)
    probes = [[rng.randrange(len(circuit.gates))] for _ in range(3)]
    diagram = draw(circuit, probes)
    assert_legible(diagram)
    if diagram.whole:
        assert len(diagram.nodes) >= sum(bool(gate.operands) for gate in circuit.gates)
    assert sorted(number for node in diagram.nodes for number in node.probes) == [1, 2, 3]


def test_only_the_cones_of_a_large_circuit_are_drawn():
    circuit = load("isw", shares=32).circuit
    first, *_, last = circuit.outputs[0].values
    diagram = draw(circuit, [[first], [last]])
    assert_legible(diagram)
    assert (diagram.whole, len(diagram.nodes)) == (False, MAX_CONES)
    assert draw(load("isw", shares=4).circuit, [[0]]).whole
    assert sorted(node.output for node in diagram.nodes if node.probes) == ["c0", "c31"]
    assert any("…" in node.label for node in diagram.nodes)

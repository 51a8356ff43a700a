"""The page of the ciphers' costs is current."""

from pathlib import Path

import pytest

from maskproof.verify.assembly.cipher_table import evidence, masked, rows
from maskproof.verify.assembly.cost_cipher import cipher_costs
from maskproof.verify.shipped import ciphers

PAGE = (Path(__file__).parents[3] / "docs/cipher-costs.md").read_text(encoding="utf-8")


def test_every_cipher_has_its_evidence():
    lines = {line.split("`")[1]: line for line in PAGE.splitlines() if line.startswith("| `")}
    assert list(lines) == [cipher.id for cipher in masked()]
    for cipher in masked():
        assert lines[cipher.id].endswith(f"| {evidence(cipher)} |")


@pytest.mark.parametrize(
    "cipher",
    [
        pytest.param(x, id=x.id, marks=[] if x.shares == 2 else [pytest.mark.full])
        for x in masked()
        if x.target == "armv7m"
    ],
)
def test_the_modelled_costs_are_current(cipher):
    assert "".join(rows(cipher)) in PAGE


def test_where_simon_loses_is_shown_in_bold():
    simon = ciphers.find("simon64", "armv7m")
    _, encrypt, _ = cipher_costs(simon)
    slowdown, size, randomness = (each["ratio"] for each in encrypt["also_published"])
    assert slowdown == pytest.approx(
        encrypt["cycles"]["cortex-m3"] / encrypt["unmasked_cycles"] / 1.54
    )
    # The code is unrolled, and an instruction has two or four bytes.
    assert 2 * encrypt["instructions"] < size * 136 < 4 * encrypt["instructions"]
    assert randomness is None
    assert f"<br>**{slowdown:.2f}**<br>**{size:.2f}**<br>**more** |" in rows(simon)[1]


def test_each_published_figure_has_one_of_ours_beside_it():
    for cipher in masked():
        if (cipher.shares, cipher.variant, cipher.target) == (2, "plain", "armv7m"):
            for function, row in zip(cipher.functions, cipher_costs(cipher), strict=True):
                assert bool(function.published) == bool(row["published"])
                assert len(function.also_published) == len(row["also_published"])

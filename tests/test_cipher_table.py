"""The page of the ciphers' costs is current."""

from pathlib import Path

import pytest

from maskproof.verify.assembly.cipher_table import evidence, masked, rows

PAGE = (Path(__file__).parent.parent / "docs/cipher-costs.md").read_text(encoding="utf-8")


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

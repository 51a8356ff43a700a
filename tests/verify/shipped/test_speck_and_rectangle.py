"""What is particular to Speck and RECTANGLE in assembly: they draw no random word."""

import re

import pytest

from maskproof.extraction.machine.lift import lift
from maskproof.verify.assembly.cost import costs
from maskproof.verify.check import check_circuit
from maskproof.verify.shipped.table import find

pytestmark = pytest.mark.parametrize("name", ["speck64", "rectangle"])

PUBLISHED = {"speck64": (4666, 6188), "rectangle": (2584, 2954)}
# The strongest model in which each hardened variant holds.
MODELS = {"speck64": "transition", "rectangle": "cortex-m"}
NEEDED_FENCE = {"speck64": 3, "rectangle": 1}  # in that model


def verdict_on_encrypt(cipher, change, tmp_path):
    function = cipher.function("encrypt")
    before, loop, after = cipher.path.read_text().partition(f"L{function.symbol}$1:")
    assert change(after) != after
    (path := tmp_path / "changed.s").write_text(before + loop + change(after))
    circuit = lift(path, function=function.symbol, args=function.args)
    return check_circuit(circuit, "probing", model=MODELS[cipher.name], timeout=120).verdict


def test_at_most_four_fifths_of_the_published_cycles(name):
    rows = {row["function"]: row for row in costs(f"armv7m/{name}_n2") if row["variant"] == "plain"}
    for direction, published in zip(["encrypt", "decrypt"], PUBLISHED[name], strict=True):
        assert rows[direction]["randoms"] == 0
        assert rows[direction]["cycles"]["cortex-m3"] <= 0.8 * published


def test_one_missing_fence_is_broken(name, tmp_path):
    def without_one(code):
        fence = list(re.finditer(r"\tEOR \t\w+, (\w+), \1\n", code))[NEEDED_FENCE[name]]
        return code[: fence.start()] + code[fence.end() :]

    cipher = find(name, "armv7m", variant="hardened")
    assert verdict_on_encrypt(cipher, without_one, tmp_path) == "broken"

"""No cipher's settings make the safety checker miss an access past the end of an array."""

import subprocess

import pytest
from machines import needs_jasminc

from maskproof.verify.assembly import ciphers

# With k_unroll = 0, Jasmin 2026.03.2 accepts this for any bound.
LOOP = """
export fn f(reg mut ptr u256[1] sum, reg mut ptr u256[12] words)
    -> reg ptr u256[1], reg ptr u256[12] {
  reg u256 x = sum[0];
  reg u64 at = 32;
  while (at < BOUND) { ACCESS at += 32; }
  sum[0] = x;
  return sum, words;
}
"""
SETTINGS = {each.safety: each.family for each in ciphers.shipped() if each.safety}


@needs_jasminc
@pytest.mark.parametrize("settings", SETTINGS, ids=SETTINGS.values())
@pytest.mark.parametrize("access", ["x ^= words.[at];", "words.[at] = x;"], ids=["read", "write"])
@pytest.mark.parametrize(("last", "verdict"), [(11, "No Safety Violation"), (12, "in_bound")])
def test_the_last_pass_of_a_loop_is_checked(settings, access, last, verdict, tmp_path):
    (tmp_path / "safety.json").write_text(settings)
    source = LOOP.replace("ACCESS", access).replace("BOUND", str(32 * last + 1))
    (tmp_path / "loop.jazz").write_text(source)
    command = ["jasminc", "-checksafety", "-safetyconfig", "safety.json", "loop.jazz"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert verdict in run.stdout + run.stderr

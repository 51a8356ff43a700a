"""The gadget is broken, so the assertion must not pass."""

from maskproof.verify.check import check

results = check("flawed_cube_no_refresh", ["probing"], shares=2, timeout=10)
assert all(results)
print("assert passed; verdict:", results[0].verdict)

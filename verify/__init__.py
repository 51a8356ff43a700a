"""Verdicts: check one gadget, audit claims, and time the engine."""

# A test holds this to pyproject.toml. Asking importlib.metadata would slow every `--json` run.
VERSION = "0.1.0"

"""Verdicts: check one gadget, audit claims, and time the engine."""

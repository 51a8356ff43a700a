"""Circuits as Boolean formulas, for binary decision diagrams and the SAT solver."""

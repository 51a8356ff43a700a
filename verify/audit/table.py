"""The TOML tables that claims are read from."""

from maskproof.extraction.table import Table, boolean, one_of, positive, several, text

__all__ = ["Table", "boolean", "one_of", "positive", "several", "text"]

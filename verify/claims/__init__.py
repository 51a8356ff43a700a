"""The built-in claims, as TOML, and the procedures that some of them name."""

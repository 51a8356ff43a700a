"""First-order probing security of whole ciphers, in one pass. See docs/methods.md."""

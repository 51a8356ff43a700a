"""First-order probing security of whole ciphers, in one pass. See docs/first-order.md."""

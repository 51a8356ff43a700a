"""Check the EasyCrypt proofs about the Jasmin sources, and say which of them apply."""

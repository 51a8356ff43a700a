"""The EasyCrypt proofs, their index and their lock."""

"""The Coq sources, which `maskproof check --certify` compiles."""

"""Check that the theorems of proofs/coq speak of what ships, and state what the claims say."""

"""The circuit, its readers and writers, and the leakage models."""

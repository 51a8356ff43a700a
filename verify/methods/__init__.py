"""The ways to decide a question. `check.routes` chooses among them by the shape of the circuit."""

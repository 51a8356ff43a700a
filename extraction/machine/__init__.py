"""Machine code: from assembled bytes to a circuit and the run that computed it."""

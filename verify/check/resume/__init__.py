"""Long searches that resume from a checkpoint, or spread over a cluster."""

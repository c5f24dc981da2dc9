"""Neural models."""

"""Market data and its processors."""

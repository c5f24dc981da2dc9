"""Statistics of returns and predictions."""

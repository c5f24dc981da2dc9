"""Lagged inputs."""

FILLED_LAGS = "_lags_of_missing_steps"
"""On a dataset that `lags_at_filled_steps` has corrected: the row before each missing step, and by lagged column, a
tensor of those steps' encoded values."""

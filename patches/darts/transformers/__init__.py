"""Transformers, encoders and window features."""

"""Helpers for code that was written for an older pandas."""

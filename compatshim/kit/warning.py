"""Warnings from inside a user's job."""

from .._errors import warn

__all__ = ["warn"]

"""Warnings from inside a user's job."""

from __future__ import annotations

import sys
import warnings

from compatshim import CompatshimWarning


def warn(message: str) -> None:
    """Issue a CompatshimWarning that never raises.

    A filter set to "error" would otherwise stop a job that runs without us, perhaps on one rank alone.
    """
    try:
        warnings.warn(message, CompatshimWarning, stacklevel=2)
    except CompatshimWarning:
        print(f"CompatshimWarning: {message}", file=sys.stderr)

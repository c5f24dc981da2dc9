"""What the patches share that give GluonTS a shallow copy of the caller's frame."""

from __future__ import annotations

from typing import Any


def was_reindexed(copy: Any, frame: Any) -> bool:
    """Whether GluonTS replaced or sorted the copy's index, as it would have the frame's own."""
    return type(copy.index) is not type(frame.index) or not copy.index.identical(frame.index)

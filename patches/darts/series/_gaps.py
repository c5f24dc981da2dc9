"""The stretches of a series between its gaps."""

from __future__ import annotations

from typing import Any


def stretches(series: Any, gaps: Any) -> list[slice]:
    """The positions of each stretch, given some rows of `series.gaps()`. A gap at either end gives an empty one."""
    position = series.time_index.get_loc
    starts = [0, *(position(time) + 1 for time in gaps["gap_end"])]
    stops = [*(position(time) for time in gaps["gap_start"]), len(series)]
    return [slice(start, stop) for start, stop in zip(starts, stops)]

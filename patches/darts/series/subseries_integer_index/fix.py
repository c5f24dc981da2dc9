"""Splits a series with an integer index at the positions of its gaps, where darts uses their labels."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from .._gaps import stretches

BUG = Bug(__name__)


def _rows_that_darts_takes(series: Any, parts: list[slice]) -> list[range]:
    """darts uses each part's first and last label as positions. For the last part, it stops one step later."""
    first, step, rows = series.start_time(), series.freq, range(len(series))
    stops = [*(part.stop - 1 for part in parts[:-1]), len(rows)]
    return [rows[first + part.start * step : first + stop * step] for part, stop in zip(parts, stops)]


def _extract(original: Any, /, series: Any, min_gap_size: Any = 1, mode: str = "all") -> Any:
    if not series.has_datetime_index and np.isnan(series.all_values(copy=False)).any():
        stripped = series.strip()
        gaps = stripped.gaps(mode=mode)
        if not gaps.empty:
            parts = stretches(stripped, gaps[gaps["gap_size"] >= min_gap_size])
            kept = [part for part in parts if part.stop > part.start]
            if _rows_that_darts_takes(stripped, parts) != [range(part.start, part.stop) for part in kept]:
                BUG.strikes()
            return [stripped[part] for part in kept]
    return original(series, min_gap_size, mode)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "extract_subseries", _extract, expects=["series", "min_gap_size", "mode"])

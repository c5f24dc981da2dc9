"""Splits a series with an integer index at the positions of its gaps, where darts uses their labels."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher

from .._gaps import stretches


def _extract(original: Any, /, series: Any, min_gap_size: Any = 1, mode: str = "all") -> Any:
    if not series.has_datetime_index and np.isnan(series.all_values(copy=False)).any():
        stripped = series.strip()
        gaps = stripped.gaps(mode=mode)
        if not gaps.empty:
            parts = stretches(stripped, gaps[gaps["gap_size"] >= min_gap_size])
            return [stripped[part] for part in parts if part.stop > part.start]
    return original(series, min_gap_size, mode)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "extract_subseries", _extract, expects=["series", "min_gap_size", "mode"])

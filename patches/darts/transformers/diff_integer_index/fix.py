"""Has Diff keep its leading NaNs, and then drops them by position, where darts would use a label."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def apply(module: ModuleType, patcher: Patcher) -> None:
    diff = patcher.expect(module, "Diff")
    rejects_masks = hasattr(diff, "_get_component_mask")  # with dropna, before darts 0.43

    def transform(original: Any, /, series: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
        fixed = params["fixed"]
        if series.has_datetime_index or not fixed["_dropna"] or (series.start_time(), series.freq) == (0, 1):
            return original(series, params, *args, **kwargs)
        dropped = sum(fixed["_lags"])
        masked = kwargs.get("component_mask") is not None
        # Without a mask, darts never uses what it cut, so any label that exists will do.
        if (masked and rejects_masks) or (not masked and dropped - 1 in series.time_index):
            return original(series, params, *args, **kwargs)
        return original(series, {**params, "fixed": {**fixed, "_dropna": False}}, *args, **kwargs)[dropped:]

    patcher.wrap(diff, "ts_transform", transform, expects=["series", "params"])

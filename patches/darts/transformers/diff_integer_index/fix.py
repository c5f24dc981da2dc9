"""Has Diff keep its leading NaNs, and then drops them by position, where darts would use a label."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    diff = patcher.expect(module, "Diff")
    rejects_masks = hasattr(diff, "_get_component_mask")  # with dropna, before darts 0.43

    def transform(original: Any, /, series: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
        fixed = params["fixed"]
        if series.has_datetime_index or not fixed["_dropna"] or (series.start_time(), series.freq) == (0, 1):
            return original(series, params, *args, **kwargs)
        dropped = sum(fixed["_lags"])
        masked = kwargs.get("component_mask") is not None
        # darts cuts the series after the label `dropped - 1`. Without a mask, it only needs that label to exist.
        # With one, the cut must also keep every row that has a difference.
        is_harmless = dropped - 1 in (series.time_index[:dropped] if masked else series.time_index)
        if rejects_masks if masked else is_harmless:
            return original(series, params, *args, **kwargs)
        differences = original(series, {**params, "fixed": {**fixed, "_dropna": False}}, *args, **kwargs)[dropped:]
        if not is_harmless:
            BUG.strikes()
        return differences

    patcher.wrap(diff, "ts_transform", transform, expects=["series", "params"])

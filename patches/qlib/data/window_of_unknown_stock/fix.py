"""Refuses a stock that the sampler doesn't have."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _locate(original: Any, sampler: Any, /, idx: Any) -> Any:
    if isinstance(idx, tuple) and idx[-1] not in sampler.idx_df.columns:
        BUG.strikes()
        message = f"This sampler has no stock {idx[-1]!r}. Its get_index() lists those that it has."
        raise KeyError(refusal("qlib.window_of_unknown_stock", message))
    return original(sampler, idx)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TSDataSampler"), "_get_row_col", _locate, expects=["idx"])

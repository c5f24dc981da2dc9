"""Sorts the data of a DailyBatchSampler by day.

It sorts the data and not the batches, because a model labels its forecasts with the data's index, in order.
"""

from __future__ import annotations

from contextvars import ContextVar
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding
from compatshim.kit.marks import block

from ...data._fitted.marks import SavedMark

BUG = Bug(__name__)
_MARK = SavedMark("qlib.gats_daily_batches")
_HAS_SORTED = "_has_sorted_its_data"
_serving: ContextVar[Any] = ContextVar("serving", default=None)


def _sort(original: Any, sampler: Any, /, data_source: Any) -> None:
    if descends_from(type(data_source), "qlib", "TSDataSampler"):
        days, model = data_source.get_index().get_level_values("datetime"), _serving.get()
        if not days.is_monotonic_increasing and model is not None and not _MARK.was_fitted_with(model):
            _MARK.warn_trained_with_bug()
        elif not days.is_monotonic_increasing:
            BUG.strikes()
            setattr(sampler, _HAS_SORTED, True)
            order = np.argsort(days, kind="stable")
            data_source.idx_map, data_source.data_index = data_source.idx_map[order], data_source.data_index[order]
    original(sampler, data_source)


def _build(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> None:
    original(model, *args, **kwargs)
    _MARK.record_fit(model)


def _train(original: Any, model: Any, /, data_loader: Any) -> Any:
    """Not around `fit`, which a subclass may have its own of."""
    if getattr(getattr(data_loader, "sampler", None), _HAS_SORTED, False):
        _MARK.record_fit(model, needed=True)
    return original(model, data_loader)


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    with BUG.scope() as scope, holding(_serving, model):
        scores = original(model, *args, **kwargs)
    return scores.sort_index(level=["instrument", "datetime"]) if scope.has_struck else scores


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "DailyBatchSampler"), "__init__", _sort, expects=["data_source"])
    patcher.wrap(model := patcher.expect(module, "GATs"), "__init__", _build)
    patcher.wrap(model, "train_epoch", _train, expects=["data_loader"])
    patcher.wrap(model, "predict", _predict)
    _MARK.after_revert(patcher, model, partial(block, uses=["predict"]))

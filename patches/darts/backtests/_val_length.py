"""Handing val_length on to historical_forecasts, for the methods that accept it and then drop it."""

from __future__ import annotations

import inspect
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.refusal import refusal

from ._running import unlogged


def _can_hold_data_back(model: Any) -> bool:
    """Whether it forecasts from any series. An ensemble says so even if a member can only go on from its own."""
    members = getattr(model, "forecasting_models", ())
    return bool(model.supports_transferable_series_prediction) and all(map(_can_hold_data_back, members))


def _length_to_use(model: Any, given: dict[str, Any], dropped: int, patch_id: str, bug: Bug) -> Any:
    """The val_length for a call of historical_forecasts. `dropped` is the one that its caller was given."""
    if not given.get("retrain", True):
        return given.get("val_length", 0)
    if hasattr(model, "forecasting_models") and not _can_hold_data_back(model):
        return 0  # a local member forecasts from the end of its training series, which would be too early
    if given.get("val_length") or not dropped or (given.get("fit_kwargs") or {}).get("val_series") is not None:
        return given.get("val_length", 0)
    least = max(model._target_window_lengths[1], 1)
    if dropped >= least:
        return dropped
    if not _can_hold_data_back(model):
        return 0
    message = (
        f"val_length={dropped} is too small to validate this model on. "
        f"Pass val_length={least} or more, or val_length=0 to train without a validation set."
    )
    bug.strikes()
    raise ValueError(refusal(patch_id, message))


def _changes_backtest(set_up: Any, given: dict[str, Any], found: Any, upstream_length: int) -> bool:
    """Whether upstream's val_length gives other forecast times or validation sets. darts ignores some lengths."""
    try:
        with unlogged():
            times, _, _, length = set_up(**{**given, "val_length": upstream_length, "show_warnings": False})
    except ValueError:
        return True
    return (times, length) != (found[0], found[3])


def pass_on(patcher: Patcher, module: ModuleType, name: str) -> None:
    """Mend one method of ForecastingModel."""
    model_class = patcher.expect(module, "ForecastingModel")
    upstream_length: ContextVar[int | None] = ContextVar("upstream_length", default=None)
    pending: ContextVar[tuple[object, int]] = ContextVar(name, default=(None, 0))
    outer_names, inner_names = (
        list(inspect.signature(patcher.expect(model_class, method, ["val_length", "retrain"])).parameters)[1:]
        for method in (name, "historical_forecasts")
    )
    position = inner_names.index("val_length")

    def outer(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        given = {**dict(zip(outer_names, args)), **kwargs}
        with holding(pending, (None, 0) if given.get("historical_forecasts") else (model, given.get("val_length", 0))):
            return original(model, *args, **kwargs)

    def forecasts(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        owner, dropped = pending.get()
        given = {**dict(zip(inner_names, args)), **kwargs}
        length = _length_to_use(model, given, dropped if owner is model else 0, f"darts.{name}_val_length", patcher.bug)
        if position < len(args):
            args = (*args[:position], length, *args[position + 1 :])
        elif length != given.get("val_length", 0):
            kwargs["val_length"] = length
        replaced = given.get("val_length", 0)
        with holding(pending, (None, 0)), holding(upstream_length, None if length == replaced else replaced):
            return original(model, *args, **kwargs)

    def set_up(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        found, replaced = original(*args, **kwargs), upstream_length.get()
        if replaced is not None and not args and _changes_backtest(original, kwargs, found, replaced):
            patcher.bug.strikes()
        return found

    patcher.wrap(model_class, name, outer)
    patcher.wrap(model_class, "historical_forecasts", forecasts)
    patcher.wrap(module, "_get_historical_forecasts_setup", set_up, expects=["val_length", "show_warnings"])

"""Handing val_length on to historical_forecasts, for the methods that accept it and then drop it."""

from __future__ import annotations

import inspect
from contextvars import ContextVar
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding


def _is_usable(model: Any, given: dict[str, Any]) -> bool:
    """Whether historical_forecasts takes this val_length. A call that it would refuse goes on without, as before."""
    length = given.get("val_length")
    return bool(
        length
        and given.get("retrain", True)
        and length >= model._target_window_lengths[1]
        and (given.get("fit_kwargs") or {}).get("val_series") is None
    )


def pass_on(patcher: Patcher, model_class: Any, name: str) -> None:
    """Mend one method of ForecastingModel."""
    pending: ContextVar[tuple[object, int]] = ContextVar(name, default=(None, 0))
    names = list(inspect.signature(patcher.expect(model_class, name, ["val_length", "retrain"])).parameters)[1:]

    def outer(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        given = {**dict(zip(names, args)), **kwargs}
        with holding(pending, (model, given["val_length"]) if _is_usable(model, given) else (None, 0)):
            return original(model, *args, **kwargs)

    def forecasts(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        owner, length = pending.get()
        if owner is model and not args:
            kwargs.setdefault("val_length", length)
        with holding(pending, (None, 0)):
            return original(model, *args, **kwargs)

    patcher.wrap(model_class, name, outer)
    patcher.wrap(model_class, "historical_forecasts", forecasts, expects=["val_length"])

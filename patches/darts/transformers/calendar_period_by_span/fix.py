"""Encodes a week or a day as a share of its own year."""

from __future__ import annotations

import inspect
from collections import deque
from contextvars import ContextVar
from datetime import date
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.needs import is_enabled_by_id

from ..._fitted.output import Output

BUG = Bug(__name__)
_WEEKS, _DAYS = ("week", "weekofyear", "week_of_year"), ("dayofyear", "day_of_year")
_encoder: ContextVar[Any] = ContextVar("encoder", default=None)


class _Codes(Output):
    """Upstream's codes depend on the whole index, so the latest calls are kept for old models."""

    def __init__(self) -> None:
        super().__init__("darts.calendar_period_by_span", BUG)
        self.latest: deque[tuple[Any, Any]] = deque(maxlen=16)

    def was_seen_by(self, learner: Any, series: Any) -> bool | None:
        from ..._fitted.learners import record_holder

        return bool(self.mark.was_fitted_with(record_holder(learner)) or is_enabled_by_id(self.mark.patch_id))

    def with_bug(self, learner: Any, series: Any) -> Any:
        values = series.all_values()
        for column, name in enumerate(series.components):
            if name in self.names:
                if (old := self._old_column(name, series.time_index, values[:, column, 0])) is None:
                    return None
                values[:, column, 0] = old
        return series.with_values(values)

    def _old_column(self, name: str, times: Any, values: Any) -> Any:
        for new, old in reversed(self.latest):
            if name in new.components and (rows := new.time_index.get_indexer(times)).min() >= 0:
                column = new.components.get_loc(name)
                if np.allclose(new.values(copy=False)[rows, column], values, atol=1e-6):
                    return old.values(copy=False)[rows, column]
        return None


OUTPUT = _Codes()
guard = OUTPUT.guard


def _periods(attribute: str, times: Any) -> Any:
    if attribute in _DAYS:
        return 365 + times.is_leap_year
    years = times.isocalendar().year
    return years.map({year: date(year, 12, 28).isocalendar()[1] for year in years.unique()}).to_numpy(int)


def _corrected(original: Any, call: Any, old: Any) -> Any:
    given, times = call.arguments, old.time_index
    if given.get("tz") is not None:
        times = times.tz_localize("UTC").tz_convert(given["tz"])
    given.update(cyclic=False, with_columns=None)
    angles = 2 * np.pi / _periods(given["attribute"], times) * original(*call.args, **call.kwargs).univariate_values()
    values = np.stack([np.sin(angles), np.cos(angles)], axis=1).astype(old.dtype)
    return old if np.allclose(values, old.values(copy=False), atol=1e-5) else old.with_values(values[..., None])


def _encode(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    old, call = original(*args, **kwargs), inspect.signature(original).bind(*args, **kwargs)
    if not call.arguments.get("cyclic") or call.arguments["attribute"] not in (*_WEEKS, *_DAYS):
        return old
    new, encoder = _corrected(original, call, old), _encoder.get()
    if encoder is None:
        OUTPUT.latest.append((new, old))
    if new is old:
        return old
    if encoder is not None and not OUTPUT.mark.was_fitted_with(encoder):
        OUTPUT.mark.warn_trained_with_bug()
        return old
    BUG.strikes()
    if encoder is None:
        return OUTPUT.add(new, new.components)
    if not encoder.fit_called:
        OUTPUT.mark.require(encoder)
    return new


def _build_encoder(original: Any, encoder: Any, /, *args: Any, **kwargs: Any) -> None:
    original(encoder, *args, **kwargs)
    OUTPUT.mark.record_fit(encoder)


def _run_encoder(original: Any, encoder: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_encoder, encoder):
        return original(encoder, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(
        module, "datetime_attribute_timeseries", _encode, expects=["attribute", "cyclic", "with_columns", "tz"]
    )


def mend_encoder(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(encoder := patcher.expect(module, "CyclicTemporalEncoder"), "__init__", _build_encoder)
    patcher.wrap(encoder, "_encode", _run_encoder)

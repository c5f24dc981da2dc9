"""Names a quantile with more decimals where two would round it, and keeps the rounded names working.

From darts 0.31, models and metrics share two functions for the names. Before that, each kind of model has its own.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from contextvars import ContextVar
from functools import cache, wraps
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.refusal import refusal
from compatshim.kit.warning import warn

BUG = Bug(__name__)
_ID = "darts.quantile_name_digits"
_FINE = re.compile(r"(?<=_q)[01]\.\d{3,}")
_SCORING: ContextVar[bool] = ContextVar("scoring", default=False)
"""True while a metric runs. It makes names only to look up columns, so they don't show in its result."""


def _digits(q: float) -> str:
    """Two to six decimals. A quantile that has more, such as 1/3, gets three."""
    exact = abs(round(q, 6) - q) < 5e-8  # the error of a float32
    return (f"{q:.6f}" if exact else f"{q:.3f}").rstrip("0").ljust(4, "0")


@cache
def _tell(renamed: tuple[tuple[str, str], ...]) -> None:
    pairs = ", ".join(f"q{new} (not q{old})" for old, new in renamed)
    warn(f"{_ID}: these quantiles are named without rounding: {pairs}. In a DataFrame, look them up by those names.")


def _exact_names(quantiles: Any, component: Any = None) -> list[str]:
    both = [(f"{q:.2f}", _digits(float(q))) for q in quantiles]
    if renamed := tuple((old, new) for old, new in both if old != new):
        _tell(renamed)
        if not _SCORING.get():
            BUG.strikes()
    return [("" if component is None else f"{component}_") + f"q{new}" for _, new in both]


def _all_names(series: Any, quantiles: Any) -> list[str]:
    names = _exact_names(quantiles)
    return [f"{component}_{name}" for component in series.components for name in names]


def _names(_: Any, /, q: Any, component: Any = None) -> Any:
    return _exact_names([q], component)[0] if isinstance(q, float) else _exact_names(q, component)


def _interval_names(original: Any, /, q_interval: Any, component: Any = None) -> Any:
    if isinstance(q_interval, tuple):
        return ("" if component is None else f"{component}_") + "_".join(_exact_names(q_interval))
    return [_interval_names(original, tuple(each), component) for each in q_interval]


def _quantile(original: Any, series: Any, /, q: Any = 0.5, **kwargs: Any) -> Any:
    result = original(series, q, **kwargs)
    rounded, names = list(result.components), _all_names(series, np.atleast_1d(q))
    return result if rounded == names else result.with_columns_renamed(rounded, names)


def _new_names(series: Any, name: Any) -> list[str]:
    """The components that darts alone would call `name`, if the series has none of that name."""
    if not isinstance(name, str) or "_q" not in name or name in series.components:
        return []
    return [each for each in series.components if _FINE.sub(lambda q: f"{float(q[0]):.2f}", str(each)) == name]


def _respelled(series: Any, key: Any) -> Any:
    """A name, or a list or a slice of names, with the new names in place of rounded ones."""
    if isinstance(key, list):
        return [_respelled(series, each) for each in key]
    if isinstance(key, slice):
        return slice(_respelled(series, key.start), _respelled(series, key.stop), key.step)
    new = _new_names(series, key)
    if len(new) > 1:
        raise KeyError(refusal(_ID, f"{key!r} is the rounded name of each of {new}. Ask for one of those."))
    return new[0] if new else key


def _answering_to_rounded(original: Any) -> Any:
    @wraps(original)
    def getitem(self: Any, key: Any) -> Any:
        if isinstance(key, slice) and (isinstance(key.start, str) or isinstance(key.stop, str)):
            return original(self, _respelled(self, key))  # a bound that is missing doesn't always raise
        try:
            return original(self, key)
        except KeyError:
            asked = [key] if isinstance(key, str) else key
            if not (isinstance(asked, list) and any(_new_names(self, name) for name in asked)):
                raise
        found = original(self, _respelled(self, asked))
        return found.with_columns_renamed(list(found.components), asked)

    return getitem


def _with_columns(original: Any, series: Any, /, col_names: Any, *args: Any, **kwargs: Any) -> Any:
    return original(series, _respelled(series, col_names), *args, **kwargs)


def mend_series(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    if not hasattr(series, "quantile_timeseries"):  # releases that have that method don't round here
        patcher.wrap(series, "quantile", _quantile, expects=["q"])
    patcher.expect(series, "__getitem__", ["key"])
    patcher.replace(series, "__getitem__", _answering_to_rounded)  # `wrap` would slow down every slice
    for name in ("drop_columns", "with_columns_renamed"):
        patcher.wrap(series, name, _with_columns, expects=["col_names"])


def _readable(actual: Any, forecast: Any, quantiles: Iterable[float]) -> Any:
    """The forecast under the names that a metric looks for, if it was saved with rounded ones."""
    if forecast.is_stochastic:
        return forecast
    present = forecast.components
    pairs = [(f"{name}_q{q:.2f}", f"{name}_q{_digits(float(q))}") for name in actual.components for q in quantiles]
    missing = [(old, new) for old, new in pairs if new not in present]
    for _, name in missing:
        if finer := _new_names(forecast, name):
            message = f"The forecast has no {name!r}, but {finer}. Give the metric the quantile that is in that name."
            raise ValueError(refusal(_ID, message))
    if any(old != new and new in present for old, new in pairs):
        BUG.strikes()  # darts alone would look for the rounded name
    # Where rounded names collide, darts adds "_1" and so on, and the quantiles can no longer be told apart.
    is_clear = len(dict(pairs)) == len(pairs) and all(
        old in present and f"{old}_1" not in present for old, _ in missing
    )
    if not (missing and is_clear) or any(_FINE.search(str(name)) for name in present):
        return forecast
    return forecast.with_columns_renamed(*map(list, zip(*missing)))


def _score_each(original: Any, /, iterator: Any, fn: Any, n_jobs: Any, fn_args: Any, fn_kwargs: Any) -> Any:
    quantiles, own_names = fn_kwargs.get("q") or (None, None)
    if quantiles is None or own_names is not None:
        return original(iterator, fn, n_jobs, fn_args, fn_kwargs)
    iterator = ((actual, _readable(actual, forecast, quantiles), *rest) for actual, forecast, *rest in iterator)
    with holding(_SCORING, True):
        return original(iterator, fn, n_jobs, fn_args, fn_kwargs)


def mend_metrics(module: ModuleType, patcher: Patcher) -> None:
    if hasattr(module, "miw"):  # the metrics take quantiles from darts 0.31
        home = sys.modules[patcher.expect(module, "multi_ts_support").__module__]
        patcher.wrap(home, "_parallel_apply", _score_each, expects=["iterator", "fn", "n_jobs", "fn_args", "fn_kwargs"])


def mend_names(module: ModuleType, patcher: Patcher) -> None:
    if hasattr(module, "quantile_names"):
        patcher.wrap(module, "quantile_names", _names, expects=["q", "component"])
        patcher.wrap(module, "quantile_interval_names", _interval_names, expects=["q_interval", "component"])


def mend_networks(module: ModuleType, patcher: Patcher) -> None:
    def names(_: Any, likelihood: Any, /, input_series: Any) -> list[str]:
        return _all_names(input_series, likelihood.quantiles)

    if not hasattr(module, "__path__"):  # it became a package in 0.35
        patcher.wrap(patcher.expect(module, "QuantileRegression"), "likelihood_components_names", names)


def mend_regressions(module: ModuleType, patcher: Patcher) -> None:
    def names(_: Any, model: Any, /, input_series: Any) -> list[str]:
        return _all_names(input_series, model._model_container)

    if hasattr(module, "_LikelihoodMixin"):
        patcher.wrap(module._LikelihoodMixin, "_quantiles_generate_components_names", names)

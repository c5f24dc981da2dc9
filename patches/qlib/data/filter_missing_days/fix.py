"""Gives ExpressionDFilter a verdict for every day of its period, with False where the expression has no value.

Qlib filters only the days from the first verdict to the last, and takes NaN for True.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._fitted.feed import Rows

BUG = Bug(__name__)


_FEED = Rows("qlib.filter_missing_days", BUG)
guard = _FEED.guard


def _qlib_passes_a_gap(listed: Any, verdicts: Any) -> bool:
    """Whether Qlib would let the stock through on a day when it is listed, but has no verdict."""
    if verdicts.empty:  # Qlib would crash
        return True
    days = listed.index[listed.to_numpy(bool)]
    unfiltered = (days < verdicts.index[0]) | (days > verdicts.index[-1])
    return bool((unfiltered | days.isin(verdicts.index[verdicts.isna()])).any())


def apply(module: ModuleType, patcher: Patcher) -> None:
    by_expression = patcher.expect(module, "ExpressionDFilter")

    def combine(original: Any, rule: Any, /, timestamp_series: Any, filter_series: Any) -> Any:
        # A subclass with verdicts of its own may leave days out on purpose.
        methods = (rule._getFilterSeries, rule.filter_main)
        if all(getattr(method, "__module__", None) == module.__name__ for method in methods) and not rule.keep:
            listed = timestamp_series.loc[rule.filter_start_time : rule.filter_end_time]
            if _qlib_passes_a_gap(listed, filter_series):
                BUG.strikes()
                _FEED.note()
            filter_series = filter_series.dropna().astype(bool).reindex(listed.index, fill_value=False)
        return original(rule, timestamp_series, filter_series)

    patcher.wrap(by_expression, "_filterSeries", combine, expects=["timestamp_series", "filter_series"])

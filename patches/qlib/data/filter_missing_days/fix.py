"""Gives ExpressionDFilter a verdict for every day of its period, with False where the expression has no value.

Qlib filters only the days from the first verdict to the last, and takes NaN for True.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def apply(module: ModuleType, patcher: Patcher) -> None:
    by_expression = patcher.expect(module, "ExpressionDFilter")

    def combine(original: Any, rule: Any, /, timestamp_series: Any, filter_series: Any) -> Any:
        # A subclass with verdicts of its own may leave days out on purpose.
        methods = (rule._getFilterSeries, rule.filter_main)
        if all(getattr(method, "__module__", None) == module.__name__ for method in methods) and not rule.keep:
            days = timestamp_series.loc[rule.filter_start_time : rule.filter_end_time].index
            filter_series = filter_series.dropna().astype(bool).reindex(days, fill_value=False)
        return original(rule, timestamp_series, filter_series)

    patcher.wrap(by_expression, "_filterSeries", combine, expects=["timestamp_series", "filter_series"])

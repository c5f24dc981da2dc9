"""Gives the pandas calls that version 3 removed their old meaning, in the Qlib functions that make them.

Where such a function can also succeed on pandas 3, it runs on the caller's own objects, so that its result is the same.
"""

from __future__ import annotations

import copy
import inspect
from collections.abc import Callable
from contextvars import ContextVar
from numbers import Integral
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during
from compatshim.kit.overlay import Overlay
from compatshim.kit.pandas.legacy import LegacySource, legacy, month_end

from .hist import StockIndexSource

BUG = Bug(__name__)

_parsing = ContextVar("parsing", default=False)


def _unless_read_only(call: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
    """Qlib writes through a frame's `values`, which pandas 3 makes read-only unless they are a copy."""
    try:
        return call()
    except ValueError as error:
        if "read-only" not in str(error):
            raise
    BUG.strikes()
    return otherwise()


def mend_resam(module: ModuleType, patcher: Patcher) -> None:
    def valid_value(original: Any, /, series: Any, last: bool = True) -> Any:
        BUG.strikes()
        return series.ffill().iloc[-1] if last else series.bfill().iloc[0]

    patcher.wrap(module, "get_valid_value", valid_value, expects=["series", "last"])


def mend_high_freq(module: ModuleType, patcher: Patcher) -> None:
    def filled(method: str) -> Any:
        def load(original: Any, operator: Any, /, *args: Any) -> Any:
            BUG.strikes()
            return getattr(operator.feature.load(*args), method)()

        return load

    for name, method in (("FFillNan", "ffill"), ("BFillNan", "bfill")):
        patcher.wrap(patcher.expect(module, name), "_load_internal", filled(method))


def mend_paral(module: ModuleType, patcher: Patcher) -> None:
    declared = inspect.signature(patcher.expect(module, "datetime_groupby_apply", ["resample_rule"]))
    passes_axis = declared.parameters["resample_rule"].default == "M"

    def group_apply(original: Any, /, df: Any, *args: Any, **kwargs: Any) -> Any:
        call = inspect.signature(original).bind(df, *args, **kwargs)
        call.apply_defaults()
        function, rule, jobs = (call.arguments.get(name) for name in ("apply_func", "resample_rule", "n_jobs"))
        # A function given by name goes through groupby(axis=), and several jobs get the frame in resampled pieces.
        # 0.9.6, whose default rule is "M", passes axis= on every path.
        removed = passes_axis or isinstance(function, str) or (jobs != 1 and month_end(rule) != rule)
        if removed:
            BUG.strikes()
            df = legacy(df)
        return original(df, *args, **kwargs)

    patcher.wrap(module, "datetime_groupby_apply", group_apply, expects=["df"])


def mend_hist(module: ModuleType, patcher: Patcher) -> None:
    def on_dataset(original: Any, model: Any, /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
        return original(model, StockIndexSource(dataset), *args, **kwargs)

    for name in ("fit", "predict"):
        patcher.wrap(patcher.expect(module, "HIST"), name, on_dataset, expects=["dataset"])


def mend_highfreq_model(module: ModuleType, patcher: Patcher) -> None:
    from ..._levels import LabelSource

    def widened(frame: Any) -> Any:
        return frame.astype({("label", name): float for name in frame["label"]})

    def prepare(original: Any, model: Any, /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
        """Qlib writes float64 into the column of labels, which pandas 3 no longer widens for that."""
        try:
            return original(model, dataset, *args, **kwargs)
        except TypeError as error:
            if "for dtype" not in str(error):
                raise
        BUG.strikes()
        return original(model, LabelSource(dataset, widened), *args, **kwargs)

    patcher.wrap(patcher.expect(module, "HFLGBModel"), "_prepare_data", prepare, expects=["dataset"])


def mend_risk_model(module: ModuleType, patcher: Patcher) -> None:
    def predict(original: Any, model: Any, /, X: Any, *args: Any, **kwargs: Any) -> Any:
        return _unless_read_only(
            lambda: original(model, X, *args, **kwargs), lambda: original(model, legacy(X, copy=True), *args, **kwargs)
        )

    patcher.wrap(patcher.expect(module, "RiskModel"), "predict", predict, expects=["X"])


def mend_highfreq_processor(module: ModuleType, patcher: Patcher) -> None:
    def normalise(original: Any, processor: Any, /, df_features: Any) -> Any:
        return _unless_read_only(
            lambda: original(processor, df_features), lambda: original(processor, legacy(df_features, copy=True))
        )

    patcher.wrap(patcher.expect(module, "HighFreqNorm"), "__call__", normalise, expects=["df_features"])


def mend_records(module: ModuleType, patcher: Patcher) -> None:
    def shuffle_a_copy(original: Any, record: Any) -> None:
        twin = copy.copy(record)
        twin.load = LegacySource(record, "load").load
        original(twin)
        record.strategy_config = twin.strategy_config
        settings = record.strategy_config["kwargs"]
        settings["signal"] = pd.DataFrame(settings["signal"])

    def random_init(original: Any, record: Any) -> Any:
        return _unless_read_only(lambda: original(record), lambda: shuffle_a_copy(original, record))

    patcher.wrap(patcher.expect(module, "MultiPassPortAnaRecord"), "random_init", random_init)


def mend_parse_position(module: ModuleType, patcher: Patcher) -> None:
    def stock_weights(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Only this module's own call gets a legacy frame. Whoever imports the function from here gets a plain one."""
        weights = original(*args, **kwargs)
        if not _parsing.get():
            return weights
        BUG.strikes()
        return legacy(weights)

    patcher.wrap(module, "parse_position", flag_during(_parsing))
    patcher.wrap(module, "get_stock_weight_df", stock_weights)


def _is_position(key: Any, part: Any) -> bool:
    """Whether pandas 2 took `part[key]` by position."""
    if not isinstance(part, pd.Series) or not isinstance(key, Integral):
        return False
    labels = part.index.levels[0] if isinstance(part.index, pd.MultiIndex) else part.index
    return not pd.api.types.is_integer_dtype(labels) and key not in labels


def mend_model_utils(module: ModuleType, patcher: Patcher) -> None:
    def item(original: Any, dataset: Any, key: Any, /) -> Any:
        """A reweighter returns a Series, which no longer takes a position in place of a label."""
        by_position = [_is_position(key, part) for part in dataset.datasets]
        if not any(by_position):
            return original(dataset, key)
        BUG.strikes()
        return tuple(
            (part.iloc if positional else part)[key] for part, positional in zip(dataset.datasets, by_position)
        )

    patcher.wrap(patcher.expect(module, "ConcatDataset"), "__getitem__", item)


def _date_range(*args: Any, **kwargs: Any) -> Any:
    if "freq" in kwargs and month_end(kwargs["freq"]) is not kwargs["freq"]:
        BUG.strikes()
        kwargs["freq"] = month_end(kwargs["freq"])
    return pd.date_range(*args, **kwargs)


def _cut(x: Any, *args: Any, **kwargs: Any) -> Any:
    """Qlib sets the NaN in `g_value` to 0 through a view of that column, which no longer changes the frame."""
    if isinstance(x, pd.Series) and x.name == "g_value" and x.hasnans:
        BUG.strikes()
        x = x.fillna(0)
    return pd.cut(x, *args, **kwargs)


def mend_model_report(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "pd", lambda real: Overlay(real, date_range=_date_range))


def mend_double_ensemble(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "pd", lambda real: Overlay(real, cut=_cut))


def mend_risk_report(module: ModuleType, patcher: Patcher) -> None:
    def monthly(original: Any, /, monthly_df: Any, feature: Any = "annualized_return") -> Any:
        """It groups by a list of one column, so pandas 3 names each group with a tuple."""
        if isinstance(feature, str):
            BUG.strikes()
            feature = (feature,)
        return original(monthly_df, feature)

    patcher.wrap(module, "_get_monthly_analysis_with_feature", monthly, expects=["monthly_df", "feature"])


def mend_attribution(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "D", lambda data: LegacySource(data, "features", BUG))

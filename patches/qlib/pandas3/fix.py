from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher

from ..._aliases import wrap_with_aliases
from ..._overlay import Overlay
from .legacy import LegacySource, legacy, month_end


def _overlay_pandas(**functions: Any) -> Callable[[ModuleType, Patcher], None]:
    return lambda module, patcher: patcher.replace(module, "pd", lambda real: Overlay(real, **functions))


def _resam(module: ModuleType, patcher: Patcher) -> None:
    def valid_value(original: Any, /, series: Any, last: bool = True) -> Any:  # every backtest step calls it
        return series.ffill().iloc[-1] if last else series.bfill().iloc[0]

    patcher.wrap(module, "get_valid_value", valid_value, expects=["series", "last"])


def _high_freq(module: ModuleType, patcher: Patcher) -> None:
    def filled(method: str) -> Any:
        return lambda original, operator, *args: getattr(operator.feature.load(*args), method)()

    for name, method in (("FFillNan", "ffill"), ("BFillNan", "bfill")):
        patcher.wrap(patcher.expect(module, name), "_load_internal", filled(method))


def _paral(module: ModuleType, patcher: Patcher) -> None:
    def group_apply(original: Any, /, df: Any, *args: Any, **kwargs: Any) -> Any:
        return original(legacy(df), *args, **kwargs)

    wrap_with_aliases(patcher, module, "datetime_groupby_apply", group_apply, expects=["df"])


def _hist(module: ModuleType, patcher: Patcher) -> None:
    def on_dataset(original: Any, model: Any, /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
        return original(model, LegacySource(dataset, "prepare"), *args, **kwargs)

    for name in ("fit", "predict"):
        patcher.wrap(patcher.expect(module, "HIST"), name, on_dataset, expects=["dataset"])


def _risk_model(module: ModuleType, patcher: Patcher) -> None:
    def predict(original: Any, model: Any, /, X: Any, *args: Any, **kwargs: Any) -> Any:
        return original(model, legacy(X, copy=True), *args, **kwargs)

    patcher.wrap(patcher.expect(module, "RiskModel"), "predict", predict, expects=["X"])


def _highfreq_processor(module: ModuleType, patcher: Patcher) -> None:
    def normalise(original: Any, processor: Any, /, df_features: Any) -> Any:
        return original(processor, legacy(df_features, copy=True))

    patcher.wrap(patcher.expect(module, "HighFreqNorm"), "__call__", normalise, expects=["df_features"])


def _records(module: ModuleType, patcher: Patcher) -> None:
    def random_init(original: Any, record: Any) -> None:
        """It shuffles the first day's scores through a view."""
        record.load = LegacySource(record, "load").load
        try:
            original(record)
        finally:
            del record.load
        settings = record.strategy_config["kwargs"]
        settings["signal"] = pd.DataFrame(settings["signal"])

    patcher.wrap(patcher.expect(module, "MultiPassPortAnaRecord"), "random_init", random_init)


def _parse_position(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "get_stock_weight_df", lambda original, positions: legacy(original(positions)))


def _model_utils(module: ModuleType, patcher: Patcher) -> None:
    def concat(original: Any, dataset: Any, /, *parts: Any) -> None:
        """A reweighter returns a Series, which no longer takes a position in place of a label."""
        by_label = [isinstance(part, pd.Series) and not pd.api.types.is_integer_dtype(part.index) for part in parts]
        original(dataset, *(part.to_numpy() if labelled else part for part, labelled in zip(parts, by_label)))

    patcher.wrap(patcher.expect(module, "ConcatDataset"), "__init__", concat)


def _date_range(*args: Any, freq: Any = None, **kwargs: Any) -> Any:
    return pd.date_range(*args, freq=month_end(freq), **kwargs)


def _cut(values: Any, *args: Any, **kwargs: Any) -> Any:
    """Qlib zeroes the NaN among these through a view, which no longer changes them."""
    return pd.cut(values.fillna(0) if values.name == "g_value" else values, *args, **kwargs)


_FIXES = {
    "analysis_model_performance": _overlay_pandas(date_range=_date_range),
    "base": _risk_model,
    "double_ensemble": _overlay_pandas(cut=_cut),
    "high_freq": _high_freq,
    "highfreq_processor": _highfreq_processor,
    "paral": _paral,
    "parse_position": _parse_position,
    "profit_attribution": lambda module, patcher: patcher.replace(
        module, "D", lambda data: LegacySource(data, "features")
    ),
    "pytorch_hist": _hist,
    "record_temp": _records,
    "resam": _resam,
    "utils": _model_utils,
}


def apply(module: ModuleType, patcher: Patcher) -> None:
    _FIXES[module.__name__.rpartition(".")[2]](module, patcher)

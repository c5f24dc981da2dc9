"""Hands NPTS features that end where its horizon does."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)
_FIELD = "feat_dynamic_real"


def _aligned(predictor: Any, entry: Any) -> Any:
    if not predictor.use_seasonal_model or _FIELD not in entry:
        return entry
    history = len(entry["target"])
    end, window = history + predictor.prediction_length, predictor.context_length + predictor.prediction_length
    lengths = [len(row) for row in entry[_FIELD]]
    # One that is shorter than the target, or just fills the window, is taken as cut from the front on purpose.
    if short := [length for length in lengths if history <= length < end and length > window]:
        BUG.strikes()
        message = (
            f"NPTS needs {_FIELD} for the {history} steps of the target and the {predictor.prediction_length} of the "
            f"horizon, but got {short[0]} steps. Extend it, as PandasDataset's future_length does, or leave it out."
        )
        raise ValueError(refusal("gluonts.npts_features_from_end", message))
    if all(length <= end for length in lengths):
        return entry
    BUG.strikes()
    return {**entry, _FIELD: [row[:end] for row in entry[_FIELD]]}


def _predict(original: Any, predictor: Any, /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
    return original(predictor, (_aligned(predictor, entry) for entry in dataset), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "NPTSPredictor"), "predict", _predict, expects=["dataset"])

"""Refuses a regression on the codes of an integer target that the dataset took for classes by itself."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.refusal import refusal

from ... import BASE_MODEL_MODULES
from ..._base import base_model_in
from ..._losses import by_target, is_loss, terms
from ..._modules import defined_in
from .._inputs import is_normalizer

BUG = Bug(__name__)
_GUESSED = "_chosen_for_integers"
"""On an encoder that the script did not ask for. It travels to the datasets that are made from this one."""
_REGRESSION = ("MAE", "MAPE", "MASE", "PoissonLoss", "QuantileLoss", "RMSE", "SMAPE", "TweedieLoss")


def _build(original: Any, dataset: Any, /, *args: Any, **kwargs: Any) -> None:
    original(dataset, *args, **kwargs)
    for name, encoder in zip(dataset.target_names, dataset.target_normalizers):
        if is_normalizer(encoder, "NaNLabelEncoder"):
            given = inspect.signature(original).bind(dataset, *args, **kwargs).arguments
            if isinstance(given.get("target_normalizer", "auto"), str) and given["data"][name].dtype.kind in "iu":
                vars(encoder)[_GUESSED] = True


def _from_dataset(original: Any, cls: type[Any], /, dataset: Any, **arguments: Any) -> Any:
    model = original(cls, dataset, **arguments)
    if descends_from(cls, "pytorch_forecasting", "Baseline"):  # it repeats the last code, whatever its loss
        return model
    names, encoders = (getattr(dataset, each, ()) for each in ("target_names", "target_normalizers"))
    for name, encoder, loss in zip(names, encoders, by_target(model.loss)):
        is_suspect = _GUESSED in vars(encoder) and is_loss(terms(loss)[0], *_REGRESSION)
        is_decoded = arguments.get("output_transformer") is not None  # by the script's own
        if is_suspect and not is_decoded and any(label != code for label, code in encoder.classes_.items()):
            BUG.strikes()
            message = (
                f"The target {name!r} holds integers, so the dataset took them for classes, and this loss would "
                f"forecast their ranks. Cast it with data[{name!r}].astype(float) before you build the dataset. "
                "To forecast classes, use CrossEntropy. To forecast ranks, pass target_normalizer=NaNLabelEncoder()."
            )
            raise ValueError(refusal("pytorch_forecasting.integer_target_as_codes", message))
    return model


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__ in BASE_MODEL_MODULES:
        if (base := base_model_in(module, patcher)) is not None:
            patcher.wrap(base, "from_dataset", _from_dataset, expects=["dataset"])
    elif (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "__init__", _build, expects=["data", "target_normalizer"])

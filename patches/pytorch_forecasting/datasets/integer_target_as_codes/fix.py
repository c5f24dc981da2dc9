"""Refuses a regression on the codes of an integer target that the dataset took for classes by itself."""

from __future__ import annotations

import functools
import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import attached_trainer
from compatshim.kit.refusal import refusal

from ... import BASE_MODEL_MODULES
from ..._base import base_model_in, is_overridden
from ..._losses import by_target, is_loss, terms
from ..._modules import defined_in
from .._inputs import is_normalizer

BUG = Bug(__name__)
_GUESSED = "_chosen_for_integers"
"""On an encoder that the script did not ask for. It travels to the model, and to datasets made from this one."""
_REGRESSION = ("MAE", "MAPE", "MASE", "PoissonLoss", "QuantileLoss", "RMSE", "SMAPE", "TweedieLoss")


def _build(original: Any, dataset: Any, /, *args: Any, **kwargs: Any) -> None:
    original(dataset, *args, **kwargs)
    for name, encoder in zip(dataset.target_names, dataset.target_normalizers):
        if is_normalizer(encoder, "NaNLabelEncoder"):
            given = inspect.signature(original).bind(dataset, *args, **kwargs).arguments
            if isinstance(given.get("target_normalizer", "auto"), str) and given["data"][name].dtype.kind in "iu":
                vars(encoder)[_GUESSED] = True


def _is_regression(loss: Any) -> bool:
    """A subclass with a `to_prediction` of its own may forecast classes."""
    return is_loss(loss, *_REGRESSION) and not is_overridden(loss, "to_prediction")


def _check(model: Any) -> None:
    transformer = model.output_transformer
    encoders = transformer.normalizers if is_normalizer(transformer, "MultiNormalizer") else [transformer]
    for place, (encoder, loss) in enumerate(zip(encoders, by_target(model.loss))):
        is_suspect = _GUESSED in getattr(encoder, "__dict__", ()) and _is_regression(terms(loss)[0])
        if is_suspect and any(label != code for label, code in encoder.classes_.items()):
            BUG.strikes()
            name = model.target_names[place]
            message = (
                f"The target {name!r} holds integers, so the dataset took them for classes, and this loss would "
                f"forecast their ranks. Cast it with data[{name!r}].astype(float) before you build the dataset. "
                "To forecast classes, use CrossEntropy. To forecast ranks, pass target_normalizer=NaNLabelEncoder()."
            )
            raise ValueError(refusal("pytorch_forecasting.integer_target_as_codes", message))


def _checking(original: Any) -> Any:
    """Only here is the loss certain: a script may replace it, or have steps that don't use it."""

    @functools.wraps(original)
    def step(self: Any, *args: Any, **kwargs: Any) -> Any:
        if (trainer := attached_trainer(self)) is not None and trainer.state.fn == "fit":
            _check(self)
        return original(self, *args, **kwargs)

    return step


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__ in BASE_MODEL_MODULES:
        if (base := base_model_in(module, patcher)) is not None:
            patcher.replace(base, "step", _checking)
    elif (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "__init__", _build, expects=["data", "target_normalizer"])

"""Has a neural model say that it uses static covariates whenever its training sample had some."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_CHECKING_SUPPORT = ContextVar("checking_support", default=False)


def _uses_static_covariates(original: Any, model: Any, /) -> bool:
    if original(model):
        return True
    sample = getattr(model, "train_sample", None)
    # A naive model has no weights, and takes any series. A sample ends with the static covariates and the target.
    is_trained = sample is not None and getattr(model, "_requires_training", True)
    uses = bool(is_trained and model.supports_static_covariates and model.train_sample[-2] is not None)
    if uses and not _CHECKING_SUPPORT.get():
        BUG.strikes()
    return uses


def _check_support(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    """This check, which fit also makes, passes with either answer. So the wrong one is no strike here."""
    with holding(_CHECKING_SUPPORT, True):
        return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TorchForecastingModel")
    patcher.wrap(model, "uses_static_covariates", _uses_static_covariates)
    if "_verify_past_future_covariates" in vars(model):
        patcher.wrap(model, "_verify_past_future_covariates", _check_support)

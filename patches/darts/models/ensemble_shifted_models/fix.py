"""Refuses to fit an ensemble that could never forecast."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)
_STEPS = {"predict", "ensemble", "_make_multiple_predictions"}


def _has_own_steps(model: Any) -> bool:
    return any(_STEPS & vars(cls).keys() for cls in type(model).__mro__ if not cls.__module__.startswith("darts."))


def _fit(original: Any, ensemble: Any, /, *args: Any, **kwargs: Any) -> Any:
    for model in () if _has_own_steps(ensemble) else ensemble.forecasting_models:
        if getattr(model, "output_chunk_shift", 0) and not _has_own_steps(model):
            BUG.strikes()
            message = (
                f"Before darts 0.44, RegressionEnsembleModel can't combine a {type(model).__name__} with "
                f"output_chunk_shift={model.output_chunk_shift}. Give its models output_chunk_shift=0 and a longer "
                "output_chunk_length, or use NaiveEnsembleModel, or upgrade darts."
            )
            raise ValueError(refusal("darts.ensemble_shifted_models", message))
    return original(ensemble, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "RegressionEnsembleModel"), "fit", _fit)

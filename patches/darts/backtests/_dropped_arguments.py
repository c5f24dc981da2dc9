"""Tells which of the arguments that darts 0.27.0 drops on the way to fit or predict would have made a difference."""

from __future__ import annotations

from typing import Any

_ONLY_FOR_SPEED_OR_LOGS = {
    "batch_size",
    "verbose",
    "show_warnings",
    "n_jobs",
    "n_jobs_multioutput_wrapper",
    "num_loader_workers",
}
_DEFAULTS = {
    "num_samples": 1,
    "predict_likelihood_parameters": False,
    "mc_dropout": False,
    "roll_size": None,
    "trainer": None,
    "epochs": 0,
    "max_samples_per_ts": None,
}
_KEPT_FROM_FIT = {
    "series": "training_series",
    "past_covariates": "past_covariate_series",
    "future_covariates": "future_covariate_series",
}
"""Without one of these arguments, predict uses this attribute of the model."""


def _matters(model: Any, name: str, value: Any) -> bool:
    if name in _KEPT_FROM_FIT:
        if name != "series" and model.add_encoders:  # what it keeps has the encodings too, so only the series can tell
            return False
        return value is not None and value is not getattr(model, _KEPT_FROM_FIT[name], None)
    if name in _DEFAULTS and isinstance(value, (int, type(None))):
        return value != _DEFAULTS[name]
    return name not in _ONLY_FOR_SPEED_OR_LOGS


def any_matters(model: Any, arguments: dict[str, Any]) -> bool:
    """An argument that darts doesn't know is taken to matter."""
    return any(_matters(model, name, value) for name, value in arguments.items())

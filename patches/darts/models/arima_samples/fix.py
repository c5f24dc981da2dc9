"""Simulates the errors from a drawn state, and adds them to the point forecast."""

from __future__ import annotations

import inspect
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.stand_in import stand_in

from ..._fitted.late import LateOutput

BUG = Bug(__name__)


class _Samples(LateOutput):
    def concerns(self, learner: Any) -> bool:
        """False for what reads only their centre, which was right."""
        if hasattr(learner, "train_samples_reduction"):
            return learner.train_samples_reduction not in ("mean", "median", 0.5)
        return super().concerns(learner) and not descends_from(type(learner), "darts", "FittableAnomalyScorer")


OUTPUT = _Samples("darts.arima_samples", BUG)
guard = OUTPUT.guard


class _Results:
    """Stands in for statsmodels' fitted model."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def apply(self, *args: Any, **kwargs: Any) -> _Results:
        return _Results(self._real.apply(*args, **kwargs))

    def simulate(self, nsimulations: int, repetitions: int, exog: Any = None, **given: Any) -> Any:
        real, steps = self._real, nsimulations
        random = given.get("rng") or given.get("random_state") or np.random.mtrand._rand
        states, shocks, width = real.model.k_states, real.model.ssm.k_posdef, real.model.k_endog
        run = partial(real.simulate, steps, anchor="end", exog=exog, measurement_shocks=np.zeros((steps, width)))
        noise = partial(_centred_normal, random)
        # The model is linear, so a path without noise has all that the covariates and the trend add to a noisy one.
        calm = run(initial_state=np.zeros(states), state_shocks=np.zeros((steps, shocks)))
        offset = real.forecast(steps, exog=exog) - calm
        state_cov, shock_cov = real.predicted_state_cov[..., -1], real.filter_results.state_cov[..., -1]
        paths = [
            run(initial_state=state, state_shocks=path) + offset
            for state, path in zip(noise(state_cov, repetitions), noise(shock_cov, (repetitions, steps)))
        ]
        return np.stack(paths, axis=-1).reshape(steps, width, repetitions)


def _centred_normal(random: Any, covariance: Any, size: Any) -> Any:
    return random.multivariate_normal(np.zeros(len(covariance)), covariance, size, check_valid="ignore")


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if inspect.signature(original).bind(model, *args, **kwargs).arguments.get("num_samples", 1) == 1:
        return original(model, *args, **kwargs)
    BUG.strikes()
    result = original(twin := stand_in(model, model=_Results(model.model)), *args, **kwargs)
    if "_random_instance" in vars(twin):  # the model's stream has moved on
        model._random_instance = twin._random_instance
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, module.__name__.rpartition(".")[2].upper())
    patcher.wrap(model, "_predict", _predict, expects=["num_samples"])

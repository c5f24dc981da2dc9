"""Turns CatBoost's predicted variance into the standard deviation that darts samples with."""

from __future__ import annotations

from contextvars import ContextVar
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding

from ..._fitted.output import Output

BUG = Bug(__name__)
OUTPUT = Output("darts.gaussian_sample_spread", BUG)
guard = OUTPUT.guard
_from_catboost = ContextVar("from_catboost", default=False)
"""True while a CatBoostModel predicts. Other estimators may give a standard deviation, which needs no root."""


def _model_predicts(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_from_catboost, descends_from(type(model), "darts", "CatBoostModel")):
        return original(model, *args, **kwargs)


def _likelihood_predicts(original: Any, likelihood: Any, /, model: Any, *args: Any, **kwargs: Any) -> Any:
    return _model_predicts(partial(original, likelihood), model, *args, **kwargs)


def _mend(patcher: Patcher, base: Any, sampler: str, predictor: str) -> None:
    def sample(original: Any, owner: Any, /, model_output: Any) -> Any:
        # A subclass that samples or predicts in its own way may have taken the root already.
        is_plain = all(getattr(type(owner), name) is getattr(base, name) for name in (sampler, predictor))
        if is_plain and _from_catboost.get():
            BUG.strikes()
            model_output = np.stack([model_output[..., 0], np.sqrt(model_output[..., 1])], axis=-1)
        return original(owner, model_output)

    patcher.expect(base, predictor)
    patcher.wrap(base, sampler, sample, expects=["model_output"])


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__.endswith(".sklearn"):
        _mend(patcher, patcher.expect(module, "GaussianLikelihood"), "sample", "_estimator_predict")
        patcher.wrap(module.GaussianLikelihood, "predict", _likelihood_predicts, expects=["model"])
    elif hasattr(module, "_LikelihoodMixin"):  # before darts 0.35
        _mend(patcher, module._LikelihoodMixin, "_sampling_normal", "_predict_normal")
        patcher.wrap(module._LikelihoodMixin, "_predict_and_sample_likelihood", _model_predicts)

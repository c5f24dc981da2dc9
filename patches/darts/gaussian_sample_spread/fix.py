"""Turns CatBoost's predicted variance into the standard deviation that darts samples with."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher


def _mend(patcher: Patcher, base: Any, sampler: str, predictor: str) -> None:
    def sample(original: Any, owner: Any, /, model_output: Any) -> Any:
        # A subclass that samples or predicts in its own way may have taken the root already.
        if all(getattr(type(owner), name) is getattr(base, name) for name in (sampler, predictor)):
            model_output = np.stack([model_output[..., 0], np.sqrt(model_output[..., 1])], axis=-1)
        return original(owner, model_output)

    patcher.expect(base, predictor)
    patcher.wrap(base, sampler, sample, expects=["model_output"])


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__.endswith(".sklearn"):
        _mend(patcher, patcher.expect(module, "GaussianLikelihood"), "sample", "_estimator_predict")
    elif hasattr(module, "_LikelihoodMixin"):  # before darts 0.35
        _mend(patcher, module._LikelihoodMixin, "_sampling_normal", "_predict_normal")

"""Has shap read one number of an XGBoost model's base score, and then gives it those of the other outputs."""

from __future__ import annotations

from contextvars import ContextVar
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_scores: ContextVar[list[float] | None] = ContextVar("scores", default=None)


def _decode(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    model = original(*args, **kwargs)
    if (scores := _scores.get()) is not None:
        settings = model["learner"]["learner_model_param"]
        if (text := settings["base_score"]).startswith("["):
            BUG.strikes()
            scores += map(float, text.strip("[]").split(","))
            settings["base_score"] = scores[0]
    return model


def _load(original: Any, loader: Any, /, *args: Any, **kwargs: Any) -> None:
    scores: list[float] = []
    with holding(_scores, scores):
        original(loader, *args, **kwargs)
    if len(set(scores)) > 1:
        each = np.array(scores)
        with np.errstate(all="ignore"):
            links = each, np.log(each), np.log(each / (1 - each))
        # shap has put the first through the objective's link.
        loader.base_score = next(linked for linked in links if np.isclose(linked[0], loader.base_score))


def apply(module: ModuleType, patcher: Patcher) -> None:
    trees = import_module("shap.explainers._tree")
    patcher.wrap(trees, "decode_ubjson_buffer", _decode)
    patcher.wrap(patcher.expect(trees, "XGBTreeModelLoader"), "__init__", _load)

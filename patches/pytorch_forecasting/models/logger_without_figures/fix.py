"""Skips a model's plots and embeddings where its logger has no method for them."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_FIGURE = "add_figure"
# For each module: its model, and what each of that model's methods needs from the logger.
_NEEDS = {
    "base_model": ("BaseModel", {"log_prediction": _FIGURE, "log_gradient_flow": "add_histogram"}),
    "nbeats": ("NBeats", {"log_interpretation": _FIGURE}),
    "nhits": ("NHiTS", {"log_interpretation": _FIGURE}),
    "temporal_fusion_transformer": (
        "TemporalFusionTransformer",
        {"log_interpretation": _FIGURE, "log_embeddings": "add_embedding"},
    ),
}


def _would_call(method: str, model: Any, batch_index: int) -> bool:
    """Whether the library would get as far as calling this method of the logger."""
    if method == _FIGURE:
        is_due = model.log_interval < 1 or batch_index % model.log_interval == 0
        return is_due and (sys.modules.get("matplotlib") or find_spec("matplotlib")) is not None
    return method != "add_embedding" or bool(dict(model.input_embeddings.items()))


def _needing(method: str) -> Callable[..., Any]:
    def log(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        # Reading `experiment` can start a run on a server, so it is read only if the model logs at all.
        if model.log_interval > 0 and not hasattr(getattr(model.logger, "experiment", None), method):
            if _would_call(method, model, args[2] if len(args) > 2 else kwargs.get("batch_idx", 0)):
                BUG.strikes()
            return None
        return original(model, *args, **kwargs)

    return log


def apply(module: ModuleType, patcher: Patcher) -> None:
    model, needs = _NEEDS[module.__name__.rpartition(".")[2]]
    for name, method in needs.items():
        patcher.wrap(patcher.expect(module, model), name, _needing(method))

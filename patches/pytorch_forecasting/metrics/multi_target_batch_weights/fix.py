"""Gives `log` the number of samples, where the library gives it the length of its list of targets."""

from __future__ import annotations

import functools
from contextvars import ContextVar
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import Bug, Patcher
from compatshim.kit.lightning import adapter

from ..._base import base_model_in
from ..._modules import defined_in
from .._scoring import Scored, telling

BUG = Bug(__name__)
_scored: ContextVar[Scored | None] = ContextVar("scored", default=None)
_telling = telling(_scored, lambda model, x: isinstance(x.get("decoder_target"), (list, tuple)))
# By trainer, stage and loader. The bug strikes only among batches of unequal sizes.
_first_sizes: WeakKeyDictionary[Any, dict[object, int]] = WeakKeyDictionary()


def _weighing(original: Any) -> Any:
    @functools.wraps(original)
    def log(model: Any, *args: Any, **options: Any) -> Any:
        scored = _scored.get()
        if scored and options.get("batch_size") == len(scored.x["decoder_target"]) and not model.predicting:
            options["batch_size"] = size = len(scored.x["decoder_target"][0])
            loader = model.current_stage, adapter.present_loader(model.trainer)
            if _first_sizes.setdefault(model.trainer, {}).setdefault(loader, size) != size:
                BUG.strikes()
        return original(model, *args, **options)

    return log


def apply_to_backcasts(module: ModuleType, patcher: Patcher) -> None:
    if (model := defined_in(module, patcher, "NHiTS")) is not None:
        patcher.replace(model, "step", _telling)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.replace(base, "log", _weighing)
        for name in ("step", "log_metrics"):
            patcher.replace(base, name, _telling)

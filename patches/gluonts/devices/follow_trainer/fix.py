"""Builds the predictor on the trainer's device, because estimators pick the first GPU without looking."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from ..._estimators import chosen_device, defines, for_each_estimator, is_same_device, lightning_of, steer_predictors

BUG = Bug(__name__)

# The devices of the trainers that have run within the present train_model().
_used: ContextVar[list[str] | None] = ContextVar("used", default=None)


def _train_model(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    outer = _used.get()
    with holding(_used, [] if outer is None else outer):
        return original(*args, **kwargs)


def _fit(original: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> Any:
    used = _used.get()
    if used is not None:
        used.append(str(trainer.strategy.root_device))
    return original(trainer, *args, **kwargs)


def _steer(given: Any) -> str | None:
    used = _used.get()
    # GluonTS 0.13 resolves "auto" to a bare "cuda" itself. Any other device was chosen on purpose, and stays.
    if not used or chosen_device.get() is not None or str(given) not in ("auto", "cuda"):
        return None
    if not is_same_device(given, used[-1]):
        BUG.strikes()
    return used[-1]


def apply(module: ModuleType, patcher: Patcher) -> None:
    def extend(cls: type[Any]) -> None:
        if defines(cls, "train_model"):
            patcher.wrap(cls, "train_model", _train_model)

    for_each_estimator(module, patcher, extend)
    steer_predictors(patcher, _steer)
    patcher.wrap(lightning_of(module).Trainer, "fit", _fit)

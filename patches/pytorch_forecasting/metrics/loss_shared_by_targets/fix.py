"""Copies a distribution loss for each of the targets that share it."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark

from ..._base import base_model_in
from ..._losses import by_target, is_loss, set_members

BUG = Bug(__name__)
_MARK = Mark("pytorch_forecasting.loss_shared_by_targets")
_SHARED = "_losses_as_given"
_REMEMBERING = [
    f"{name}DistributionLoss" for name in ("Normal", "MultivariateNormal", "MQF2", "ImplicitQuantileNetwork")
]


def _is_overwritten(losses: list[Any], normalizers: list[Any]) -> bool:
    last = {id(loss): getattr(each, "transformation", None) for loss, each in zip(losses, normalizers)}
    return any(
        is_loss(loss, *_REMEMBERING) and last[id(loss)] != getattr(each, "transformation", None)
        for loss, each in zip(losses, normalizers)
    )


def _from_dataset(original: Any, cls: type[Any], /, dataset: Any, **arguments: Any) -> Any:
    losses = by_target(arguments.get("loss"))
    if not _is_overwritten(losses, getattr(dataset, "target_normalizers", [])):
        return original(cls, dataset, **arguments)
    BUG.strikes()
    apart = copy.deepcopy(arguments["loss"])
    set_members(apart, [copy.deepcopy(each) for each in losses])
    model = original(cls, dataset, **{**arguments, "loss": apart})
    vars(model)[_SHARED] = losses
    _MARK.record_fit(model, needed=True)
    return model


def _load(original: Any, model: Any, /, *args: Any) -> None:
    original(model, *args)
    if _SHARED in vars(model) and not _MARK.was_fitted_with(model):
        set_members(model.loss, vars(model).pop(_SHARED))
        _MARK.warn_trained_with_bug()


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "from_dataset", _from_dataset, expects=["dataset"])
        _MARK.follow_weights(patcher, base)
        patcher.wrap(base, "_load_from_state_dict", _load)

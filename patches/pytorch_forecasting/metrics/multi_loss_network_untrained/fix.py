"""Registers the members of a MultiLoss or a CompositeMetric that have weights."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark

from ..._losses import REGISTERED, with_weights
from ..._modules import defined_in

BUG = Bug(__name__)


def _register(loss: Any) -> Any:
    if networks := with_weights(loss):
        BUG.strikes()
        loss.add_module(REGISTERED, torch.nn.ModuleList(networks))
    return loss


def _build(original: Any, loss: Any, /, *args: Any, **kwargs: Any) -> None:
    original(loss, *args, **kwargs)
    _register(loss)


def _add(original: Any, loss: Any, /, *args: Any, **kwargs: Any) -> Any:
    return _register(original(loss, *args, **kwargs))


def _load(original: Any, loss: Any, weights: Any, prefix: str, /, *args: Any) -> Any:
    """torch calls it before it visits the submodules."""
    has_networks = REGISTERED in loss._modules or with_weights(loss)
    if has_networks and not any(name.startswith(prefix + REGISTERED) for name in weights):
        loss._modules.pop(REGISTERED, None)
        Mark(BUG.patch_id).warn_trained_with_bug()
    return original(loss, weights, prefix, *args)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if defined_in(module, patcher, "MultiLoss") is None:
        return
    for name in ("MultiLoss", "CompositeMetric"):
        patcher.wrap(patcher.expect(module, name), "__init__", _build)
        patcher.wrap(patcher.expect(module, name), "_load_from_state_dict", _load)
    patcher.wrap(module.CompositeMetric, "__add__", _add)

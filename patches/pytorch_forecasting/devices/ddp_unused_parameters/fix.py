"""Turns on DDP's search for unused parameters where a layer feeds no loss, because DDP otherwise stops."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import Lightning, ddp_options, extra_ddp_options

from ..._base import LIGHTNING, base_model_in, is_forecaster

BUG = Bug(__name__)


def _idle_layer(model: Any) -> Any:
    """A layer that this configuration leaves out of the loss, or None."""
    blocks = getattr(model, "net_blocks", None)
    if isinstance(blocks, torch.nn.ModuleList) and blocks and not model.hparams.get("backcast_loss_ratio"):
        return getattr(blocks[-1], "backcast_fc", None)
    selections = [getattr(model, f"{side}_variable_selection", None) for side in ("encoder", "decoder")]
    if all(getattr(selection, "num_inputs", 2) <= 1 for selection in selections):
        return getattr(model, "static_context_variable_selection", None)
    return None


def _configure_ddp(original: Any, strategy: Any) -> Any:
    model = strategy.lightning_module
    layer = _idle_layer(model) if is_forecaster(model) else None
    has_weights = isinstance(layer, torch.nn.Module) and any(weight.requires_grad for weight in layer.parameters())
    if not has_weights or ddp_options(strategy).get("static_graph"):
        return original(strategy)
    if not ddp_options(strategy).get("find_unused_parameters"):
        BUG.strikes()
    with extra_ddp_options(strategy, find_unused_parameters=True):
        return original(strategy)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        patcher.wrap(Lightning(patcher, LIGHTNING).get("strategies", "DDPStrategy"), "configure_ddp", _configure_ddp)

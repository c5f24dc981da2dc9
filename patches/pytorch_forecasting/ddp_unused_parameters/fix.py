from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._lightning import part
from .._base import LIGHTNING, base_model_in, is_forecaster


def _idle_layer(model: Any) -> Any:
    """A layer that this configuration leaves out of the loss, or None."""
    blocks = getattr(model, "net_blocks", None)
    if blocks and not model.hparams.get("backcast_loss_ratio"):
        return getattr(blocks[-1], "backcast_fc", None)
    selections = [getattr(model, f"{side}_variable_selection", None) for side in ("encoder", "decoder")]
    if all(getattr(selection, "num_inputs", 2) <= 1 for selection in selections):
        return getattr(model, "static_context_variable_selection", None)
    return None


def _configure_ddp(original: Any, strategy: Any) -> Any:
    model, settings = strategy.lightning_module, strategy._ddp_kwargs
    layer = _idle_layer(model) if is_forecaster(model) else None
    if layer is None or settings.get("static_graph") or not any(weight.requires_grad for weight in layer.parameters()):
        return original(strategy)
    strategy._ddp_kwargs = {**settings, "find_unused_parameters": True}
    try:
        return original(strategy)
    finally:
        strategy._ddp_kwargs = settings  # the strategy may next train another model


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        patcher.wrap(part(patcher, LIGHTNING, "strategies.ddp", "DDPStrategy"), "configure_ddp", _configure_ddp)

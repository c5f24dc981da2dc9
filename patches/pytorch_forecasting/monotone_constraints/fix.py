"""Passes the TFT's misspelt argument on to the training step, which reads only the correct spelling."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Patcher
from compatshim.kit.warning import warn


def _step(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    settings = model.hparams
    wanted, present = settings.get("monotone_constaints"), settings.get("monotone_constraints")
    if not (model.training and wanted) or present:
        return original(model, *args, **kwargs)
    # In these cases the step could raise, in a script that has run so far.
    if (
        torch.backends.cudnn.enabled
        or not torch.is_grad_enabled()
        or not {*wanted} <= {*settings.time_varying_reals_decoder}
    ):
        warn(
            "monotone_constaints is ignored. It must name only known reals, and training must run with gradients, "
            "inside `torch.backends.cudnn.flags(enabled=False)`"
        )
        return original(model, *args, **kwargs)
    settings["monotone_constraints"] = wanted
    try:
        return original(model, *args, **kwargs)
    finally:
        settings["monotone_constraints"] = present


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TemporalFusionTransformer"), "step", _step)

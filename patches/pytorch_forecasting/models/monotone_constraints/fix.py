"""Passes the TFT's misspelt argument on to the training step, which reads only the correct spelling."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _step(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    settings = model.hparams
    wanted, present = settings.get("monotone_constaints") or {}, settings.get("monotone_constraints")
    ignored = {name: sign for name, sign in wanted.items() if name not in (present or ())}
    if not (ignored and model.training and torch.is_grad_enabled()):  # a step without gradients trains nothing
        return original(model, *args, **kwargs)
    BUG.strikes()
    if unread := [name for name in ignored if name not in settings.time_varying_reals_decoder]:
        message = (
            f"monotone_constaints names {unread}, but only reals that the decoder reads can be constrained. List "
            "them in time_varying_known_reals, or take them out of the constraints."
        )
        raise ValueError(refusal("pytorch_forecasting.monotone_constraints", message))
    # The constraints need the LSTM's second derivative, which cuDNN lacks.
    uses_cudnn, torch.backends.cudnn.enabled = torch.backends.cudnn.enabled, False
    settings["monotone_constraints"] = {**(present or {}), **ignored}
    try:
        return original(model, *args, **kwargs)
    finally:
        settings["monotone_constraints"], torch.backends.cudnn.enabled = present, uses_cudnn


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TemporalFusionTransformer"), "step", _step)

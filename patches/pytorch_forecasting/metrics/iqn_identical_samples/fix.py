"""Draws a quantile level for each of the paths that a decoder samples."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during

from ..._base import base_model_in

BUG = Bug(__name__)
_MARGIN = 1e-3
"""The loss trains no level that is closer to 0 or 1."""
_is_decoding = ContextVar("is_decoding", default=False)


def _sample(original: Any, loss: Any, /, y_pred: Any, n_samples: int) -> Any:
    paths = y_pred.shape[:-1]
    if not _is_decoding.get() or paths.numel() == 1:
        return original(loss, y_pred, n_samples)
    BUG.strikes()
    # With a path in each row, the network broadcasts each row's levels over that row alone.
    levels = torch.rand(paths.numel(), n_samples, 1, device=y_pred.device).clamp(_MARGIN, 1 - _MARGIN)
    rows = y_pred.reshape(paths.numel(), 1, -1)
    samples = [loss.to_quantiles(rows, quantiles=each) for each in levels.split(1, dim=1)]
    return torch.cat(samples, -1).reshape(*paths, n_samples)


def apply_to_models(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        model = patcher.expect(module, "AutoRegressiveBaseModel")
        patcher.wrap(model, "output_to_prediction", flag_during(_is_decoding))


def apply(module: ModuleType, patcher: Patcher) -> None:
    loss = patcher.expect(module, "ImplicitQuantileNetworkDistributionLoss")
    patcher.wrap(loss, "sample", _sample, expects=["y_pred", "n_samples"])

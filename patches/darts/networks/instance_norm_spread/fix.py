"""Scales a spread back without shifting it. The mark is on the norm's own module, so it follows the weights."""

from __future__ import annotations

from functools import partial, wraps
from importlib import import_module
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.marks import Mark, block

BUG = Bug(__name__)
_MARK = Mark("darts.instance_norm_spread")
_LIKELIHOODS = ("GaussianLikelihood", "LaplaceLikelihood", "CauchyLikelihood", "GumbelLikelihood")


def _has_spread(network: Any) -> bool:
    return getattr(network, "rin", None) is not None and descends_from(type(network.likelihood), "darts", *_LIKELIHOODS)


def _build(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Not around the network's constructor: Lightning finds the hyperparameters in the frames of those calls."""
    if _has_spread(network := original(model, *args, **kwargs)):
        _MARK.record_fit(network.rin, needed=True)
    return network


def _prepare_forecast(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _has_spread(network) and not _MARK.is_on(network.rin):
        _MARK.warn_trained_with_bug()
    return original(network, *args, **kwargs)


def _before_softplus(spread: Any) -> Any:
    """The likelihood applies softplus to what it is given."""
    spread = spread.clamp(min=torch.finfo(spread.dtype).eps)
    return spread + torch.log(torch.tanh(spread / 2) * (1 + torch.exp(-spread)))  # ONNX has no expm1


def _inverting(original: Any) -> Any:
    @wraps(original)
    def inverse(self: Any, x: Any) -> Any:
        restored = original(self, x)
        if not _MARK.is_on(self):
            return restored
        BUG.strikes()
        spread = torch.nn.functional.softplus(x[..., 1]) * self.stdev
        return torch.stack([restored[..., 0], _before_softplus(spread)], dim=-1)

    return inverse


def apply(module: ModuleType, patcher: Patcher) -> None:
    norm = patcher.expect(import_module("darts.models.components.layer_norm_variants"), "RINorm")
    patcher.wrap(patcher.expect(module, "PLForecastingModule"), "set_predict_parameters", _prepare_forecast)
    patcher.replace(norm, "inverse", _inverting)
    _MARK.follow_weights(patcher, norm)
    _MARK.after_revert(patcher, norm, partial(block, uses=["inverse"]))


def mark_networks(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "_init_model", _build)

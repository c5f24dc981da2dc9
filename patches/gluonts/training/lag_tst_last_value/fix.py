"""Feeds LagTST lag 0 as well. Its first layer gets one more column, by which old weights are told from new ones."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._weights import follow_shape

BUG = Bug(__name__)
_ADDED = "_has_added_lag"  # False while it holds old weights, and absent where the fix doesn't apply


def _has_fix(network: Any) -> bool:
    return bool(getattr(network, _ADDED, False)) and network.lags_seq[0] == 0


def _has_bug(network: Any) -> bool:
    """A `forward` of the script's own may read the lags in any way."""
    return getattr(network.forward, "__module__", "").startswith("gluonts.") and min(network.lags_seq) == 1


def _set_lag(network: Any, is_fed: bool) -> None:
    """The new column starts at zero, which draws no random numbers. An optimizer keeps hold of the parameter."""
    layer = network.patch_proj
    old = layer.weight.data
    layer.weight.data = torch.nn.functional.pad(old, (1, 0)) if is_fed else old[:, 1:].contiguous()
    layer.weight.grad, layer.in_features = None, layer.weight.shape[1]
    vars(network).update({"lags_seq": [0, *network.lags_seq] if is_fed else network.lags_seq[1:], _ADDED: is_fed})


def _build(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> None:
    original(network, *args, **kwargs)
    if _has_bug(network):
        BUG.strikes()
        _set_lag(network, True)


def _assign(original: Any, network: Any, /, name: str, value: Any) -> None:
    """A script that sets lags, or a first layer, of the size that it asked for gets the network that it asked for."""
    if name in ("lags_seq", "patch_proj") and _has_fix(network):
        if name == "patch_proj":
            is_as_asked = getattr(value, "in_features", None) == network.patch_proj.weight.shape[1] - 1
        else:
            if list(value) == [lag - 1 for lag in network.lags_seq]:  # the usual workaround has lowered lag 0 too
                value = value[1:]
            is_as_asked = len(value) == len(network.lags_seq) - 1
        if is_as_asked:
            _set_lag(network, False)
            del vars(network)[_ADDED]
    original(network, name, value)


def _adopt(network: Any, weights: Any, prefix: str) -> None:
    saved = weights.get(f"{prefix}patch_proj.weight")
    more = 0 if saved is None else saved.shape[-1] - network.patch_proj.weight.shape[-1]
    if (more == -1 and _has_fix(network)) or (more == 1 and _has_bug(network)):
        _set_lag(network, more == 1)


def apply(module: ModuleType, patcher: Patcher) -> None:
    network_class = patcher.expect(module, "LagTSTModel")
    patcher.wrap(network_class, "__init__", _build, expects=["lags_seq"])
    patcher.wrap(network_class, "__setattr__", _assign)
    follow_shape(patcher, network_class, adopt=_adopt, has_fix=_has_fix, has_bug=_has_bug)


def _serialize(original: Any, predictor: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Writes the lags into the settings, from which unpatched code builds the same network.

    The living module gets those settings too, because predictors are compared by them.
    """
    outer = predictor.prediction_net
    network: Any = getattr(outer, "model", None)
    settings = getattr(outer, "__init_args__", {}).get("model_kwargs")
    if hasattr(network, _ADDED) and isinstance(settings, dict):
        lags = settings.get("lags_seq")
        if _has_fix(network) != (lags is not None and 0 in lags):
            outer.__init_args__["model_kwargs"] = {**settings, "lags_seq": list(network.lags_seq)}
        parts = {**outer._modules, "model": stand_in(network, **{_ADDED: False})}  # whose weights name no patch
        predictor = stand_in(predictor, prediction_net=stand_in(outer, _modules=parts))
    return original(predictor, *args, **kwargs)


def save_settings(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchPredictor"), "serialize", _serialize)

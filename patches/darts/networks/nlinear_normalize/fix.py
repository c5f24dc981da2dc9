"""Adds the last value of each target back to NLinear's output, in networks that were built with the fix.

A network that was trained with the bug has learnt to do without that value, so it keeps the bug."""

from __future__ import annotations

import copy
from contextlib import suppress
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.marks import block
from compatshim.kit.stand_in import stand_in
from compatshim.kit.torch.randomness import undisturbed

from . import folding
from .folding import FOLDED_KEY, MARK

BUG = Bug(__name__)


def _is_affected(network: Any) -> bool:
    return descends_from(type(network), "darts", "_NLinearModule") and network.normalize and not network.shared_weights


def _adds_it_back_itself(network: Any) -> bool:
    """Whether a subclass works around the bug: its output then rises with its targets."""
    if type(network).__module__.startswith("darts."):
        return False
    with suppress(Exception), torch.no_grad(), undisturbed():
        trial = copy.deepcopy(network).eval()
        trial.use_reversible_instance_norm = False
        future = torch.zeros(1, trial.output_chunk_length, trial.future_cov_dim) if trial.future_cov_dim else None
        static = torch.zeros(1, 1, trial.static_cov_dim) if trial.static_cov_dim else None
        low, high = (torch.zeros(1, trial.input_chunk_length, trial.input_dim) for _ in range(2))
        high[:, :, : trial.output_dim] = 1
        trial.to(low.device, low.dtype)
        return not torch.allclose(trial((low, future, static)), trial((high, future, static)), atol=1e-4)
    return False


def _init_model(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    network = original(*args, **kwargs)
    if _is_affected(network) and not _adds_it_back_itself(network):
        MARK.require(network)
    return network


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(model, *args, **kwargs)
    if _is_affected(model.model) and not MARK.is_on(model.model) and not _adds_it_back_itself(model.model):
        MARK.warn_trained_with_bug()
    return result


def _pickle(original: Any, network: Any, /) -> Any:
    state = dict(original(network))
    if MARK.is_on(network) and _is_affected(network) and folding.can_fold(network):
        folding.fold(network, state)
    return state


def _unpickle(original: Any, network: Any, state: Any, /) -> None:
    original(network, state)
    folding.unfold(network)
    if MARK.is_on(network):  # compatshim 0.2.0 left a plain mark
        MARK.require(network)


def _save_checkpoint(original: Any, network: Any, /, checkpoint: Any) -> None:
    original(network, checkpoint)
    weights = checkpoint.get("state_dict", {})
    if MARK.weights_key in weights and _is_affected(network) and folding.can_fold(network):
        weights["layer.weight"] = folding.folded(network, weights["layer.weight"])
        weights[FOLDED_KEY] = weights.pop(MARK.weights_key)
        checkpoint["loss_fn"] = folding.with_key(checkpoint["loss_fn"])
        checkpoint["hyper_parameters"] = {**checkpoint["hyper_parameters"], "normalize": False}


def _load_weights(original: Any, network: Any, weights: Any, prefix: str, /, *args: Any) -> Any:
    if folding.has_key(network.criterion):
        network.criterion = folding.without_key(network.criterion)
    if (key := weights.pop(prefix + FOLDED_KEY, None)) is not None:
        weight = weights.get(f"{prefix}layer.weight")
        has_shape = weight is not None and weight.shape == network.layer.weight.shape
        vars(network).update(folding.settings(network, not has_shape or folding.is_folded(network, weight)))
        if network.normalize:
            weights[prefix + MARK.weights_key] = key
    return original(network, weights, prefix, *args)


def _after_revert(network: Any) -> None:
    if _is_affected(network) and folding.can_fold(network):
        folding.fold(network, vars(network))
    else:
        block(network, uses=["forward"])


def apply(module: ModuleType, patcher: Patcher) -> None:
    network_class = patcher.expect(module, "_NLinearModule")
    with_instance_norm = patcher.expect(module, "io_processor")

    def forward(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
        if not (network.normalize and MARK.is_on(network)) or network.shared_weights:
            return original(network, *args, **kwargs)
        BUG.strikes()

        def add_back(network: Any, x_in: Any) -> Any:
            past, *others = x_in
            last = past[:, -1:, : network.output_dim, None].detach()
            if network.use_reversible_instance_norm:  # with_instance_norm has applied it already
                network = stand_in(network, use_reversible_instance_norm=False)
            return original(network, (past.clone(), *others)) + last  # darts overwrites what it is given

        return with_instance_norm(add_back)(network, *args, **kwargs)

    model_class = patcher.expect(module, "NLinearModel")
    patcher.wrap(model_class, "_init_model", _init_model)
    patcher.wrap(model_class, "predict_from_dataset", _predict)
    patcher.wrap(network_class, "forward", forward)
    MARK.follow_weights(patcher, network_class)
    patcher.wrap(network_class, "_load_from_state_dict", _load_weights)
    patcher.wrap(network_class, "on_save_checkpoint", _save_checkpoint, expects=["checkpoint"])
    patcher.wrap(network_class, "__getstate__", _pickle)
    patcher.wrap(network_class, "__setstate__", _unpickle)
    MARK.after_revert(patcher, network_class, _after_revert)

"""Adds the last value of each target back to NLinear's output, in networks that were built with the fix.

A network that was trained with the bug has learnt to do without that value, so it keeps the bug."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.marks import Mark
from compatshim.kit.stand_in import stand_in

MARK = Mark("darts.nlinear_normalize")


def _is_affected(network: Any) -> bool:
    return bool(getattr(network, "normalize", False) and not getattr(network, "shared_weights", True))


def _create_model(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    network = original(*args, **kwargs)
    if _is_affected(network):
        MARK.put_on(network)
    return network


def apply(module: ModuleType, patcher: Patcher) -> None:
    network_class = patcher.expect(module, "_NLinearModule")
    with_instance_norm = patcher.expect(module, "io_processor")

    def forward(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
        if not _is_affected(network) or not MARK.is_on(network):
            return original(network, *args, **kwargs)

        def add_back(network: Any, x_in: Any) -> Any:
            past, *others = x_in
            last = past[:, -1:, : network.output_dim, None].detach()
            if network.use_reversible_instance_norm:  # it has been applied by now
                network = stand_in(network, use_reversible_instance_norm=False)
            return original(network, (past.clone(), *others)) + last  # darts overwrites what it is given

        return with_instance_norm(add_back)(network, *args, **kwargs)

    def predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        if _is_affected(model.model) and not MARK.is_on(model.model):
            MARK.warn_trained_with_bug()
        return original(model, *args, **kwargs)

    model_class = patcher.expect(module, "NLinearModel")
    patcher.wrap(model_class, "_create_model", _create_model)
    patcher.wrap(model_class, "predict_from_dataset", predict)
    patcher.wrap(network_class, "forward", forward)
    MARK.follow_weights(patcher, network_class)


def notice(module: ModuleType, patcher: Patcher, tell: Callable[..., None]) -> None:
    def create_model(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        network = original(*args, **kwargs)
        if _is_affected(network):
            tell()
        return network

    patcher.wrap(patcher.expect(module, "NLinearModel"), "_create_model", create_model)
    MARK.warn_of_loads(patcher, patcher.expect(module, "_NLinearModule"))

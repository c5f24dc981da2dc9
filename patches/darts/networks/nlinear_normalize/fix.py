"""Adds the last value of each target back to NLinear's output, in networks that were built with the fix.

A network that was trained with the bug has learnt to do without that value, so it keeps the bug."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)
MARK = Mark("darts.nlinear_normalize")


def _is_affected(network: Any) -> bool:
    return bool(getattr(network, "normalize", False) and not getattr(network, "shared_weights", True))


def _create_model(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    network = original(*args, **kwargs)
    if _is_affected(network):
        if BUG.is_cured:
            MARK.put_on(network)
        else:
            BUG.strikes()
    return network


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _is_affected(model.model):
        if not BUG.is_cured:
            BUG.strikes()
        elif not MARK.is_on(model.model):
            MARK.warn_trained_with_bug()
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    network_class = patcher.expect(module, "_NLinearModule")
    with_instance_norm = patcher.expect(module, "io_processor")

    def forward(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
        if not _is_affected(network) or not MARK.is_on(network):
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
    patcher.wrap(model_class, "_create_model", _create_model)
    patcher.wrap(model_class, "predict_from_dataset", _predict)
    if BUG.is_cured:
        patcher.wrap(network_class, "forward", forward)
        MARK.follow_weights(patcher, network_class)
    else:
        MARK.warn_of_loads(patcher, network_class)

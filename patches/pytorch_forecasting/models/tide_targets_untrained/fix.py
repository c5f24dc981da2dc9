"""Rescales the network's own output, in place of the detached copy that TiDEModel makes of it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _forward(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if model.output_dim == 1 or not torch.is_grad_enabled():
        return original(model, *args, **kwargs)
    outputs = []

    def network(inputs: Any) -> Any:
        outputs.append(model.model(inputs))
        return outputs[-1]

    def transform_output(prediction: Any, **options: Any) -> Any:
        if outputs[-1].requires_grad and model.training:
            BUG.strikes()
        return model.transform_output(list(outputs[-1].unbind(-1)), **options)

    return original(stand_in(model, model=network, transform_output=transform_output), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TiDEModel"), "forward", _forward)

"""Takes a module class past RNNModel's check, which only lets through instances that fit can't use."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from


def _init(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> None:
    network = args[1] if len(args) > 1 else kwargs.get("model")
    if not (isinstance(network, type) and descends_from(network, "darts", "PLForecastingModule")):
        original(model, *args, **kwargs)
        return
    if len(args) > 1:
        args = (args[0], "RNN", *args[2:])
    else:
        kwargs["model"] = "RNN"
    original(model, *args, **kwargs)
    model.rnn_type_or_module = network


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "RNNModel"), "__init__", _init, expects=["model"])

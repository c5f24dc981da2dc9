"""Lets RNNModel accept a module class. Its check accepts only an instance, which fit then can't use."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _init(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> None:
    network = args[1] if len(args) > 1 else kwargs.get("model")
    if not (isinstance(network, type) and descends_from(network, "darts", "PLForecastingModule")):
        original(model, *args, **kwargs)
        return
    BUG.strikes()
    if len(args) > 1:
        args = (args[0], "RNN", *args[2:])
    else:
        kwargs["model"] = "RNN"
    original(model, *args, **kwargs)
    model.rnn_type_or_module = network


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "RNNModel"), "__init__", _init, expects=["model"])

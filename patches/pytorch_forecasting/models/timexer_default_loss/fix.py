"""Supplies the loss that TimeXer fails to make."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from pytorch_forecasting.metrics import MAE

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _from_dataset(original: Any, cls: type[Any], /, dataset: Any, *args: Any, **arguments: Any) -> Any:
    if arguments.get("features") == "M" and arguments.get("loss") is None and len(dataset.target_names) == 1:
        BUG.strikes()
        arguments["loss"] = MAE()
    return original(cls, dataset, *args, **arguments)


def _positions(original: Any, model: Any, /) -> Any:
    if not hasattr(model, "training"):  # torch's constructor has not run yet
        BUG.strikes()
        message = 'TimeXer(features="M") has no default loss. Pass a loss, or use TimeXer.from_dataset.'
        raise ValueError(refusal("pytorch_forecasting.timexer_default_loss", message))
    return original(model)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(model := patcher.expect(module, "TimeXer"), "from_dataset", _from_dataset, expects=["dataset"])
    patcher.wrap(model, "target_positions", _positions)

"""Runs xLSTMTime without its normalisation across the batch, and rescales its output."""

from __future__ import annotations

import functools
from types import ModuleType
from typing import Any

from torch import nn

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark, block
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)
_MARK = Mark("pytorch_forecasting.xlstm_not_unscaled")


def _is_upstreams(norm: Any) -> bool:
    return type(norm) is nn.InstanceNorm1d


def _set(original: Any, model: Any, name: str, value: Any) -> None:
    """The constructor ends by setting this layer. It can't be wrapped itself, because it reads its callers' frames."""
    original(model, name, value)
    if name == "instance_norm":
        _MARK.record_fit(model, needed=_is_upstreams(value))


def _unscaling(original: Any) -> Any:
    @functools.wraps(original)
    def forward(self: Any, x: Any, *args: Any, **kwargs: Any) -> Any:
        if not _MARK.is_on(self):
            if _is_upstreams(self.instance_norm):
                _MARK.warn_trained_with_bug()
            return original(self, x, *args, **kwargs)
        BUG.strikes()

        def finish(prediction: Any) -> Any:
            if self.output_transformer is not None:  # a model that is built without a dataset has none
                prediction = self.transform_output(prediction, target_scale=x["target_scale"])
            return self.to_network_output(prediction=prediction)

        twin = stand_in(self, instance_norm=lambda output: output, to_network_output=finish)
        return original(twin, x, *args, **kwargs)

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(model := patcher.expect(module, "xLSTMTime"), "forward", ["x"])
    patcher.wrap(model, "__setattr__", _set)
    patcher.replace(model, "forward", _unscaling)
    _MARK.follow_weights(patcher, model)
    _MARK.after_revert(patcher, model, functools.partial(block, uses=["forward"]))

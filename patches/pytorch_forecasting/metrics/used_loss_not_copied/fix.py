"""Lets `deepcopy` copy a metric that holds tensors of a graph."""

from __future__ import annotations

import copy
from functools import partial
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)


def _copy(metric: Any, in_graph: list[Any], memo: dict[int, Any]) -> Any:
    BUG.strikes()
    for each in in_graph:
        memo.setdefault(id(each), each.detach().clone())
    memo[id(metric)] = twin = object.__new__(type(metric))
    twin.__setstate__(copy.deepcopy(metric.__getstate__(), memo))
    return twin


class _Copier:
    """Gives None wherever Python's own copy works. It is no property, because TorchScript would compile that."""

    def __get__(self, metric: Any, owner: object = None) -> Any:
        held = (each for part in (() if metric is None else metric.modules()) for each in vars(part).values())
        in_graph = [each for each in held if torch.is_tensor(each) and not each.is_leaf]
        return partial(_copy, metric, in_graph) if in_graph else None


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (metric := defined_in(module, patcher, "Metric")) is not None:
        for cls in (metric, patcher.expect(module, "MultiLoss")):  # the second would ask its members for it
            patcher.add(cls, "__deepcopy__", _Copier())

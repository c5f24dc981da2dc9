"""Copies the weight that `weight_norm` has computed without its history."""

import copy
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def __deepcopy__(self: Any, memo: dict[int, Any]) -> Any:
    weight = vars(self.conv).get("weight")  # computed anew before each call
    if weight is not None and not weight.is_leaf and id(weight) not in memo:
        BUG.strikes()
        memo[id(weight)] = weight.detach().clone()
    twin = memo[id(self)] = object.__new__(type(self))
    twin.__setstate__(copy.deepcopy(self.__reduce_ex__(4)[2], memo))
    return twin


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.add(module.ConvolutionalPositionalEmbedding, "__deepcopy__", __deepcopy__)

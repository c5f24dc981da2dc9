"""Freezes PitchShift's filter, and works out the width of one that is loaded."""

from functools import wraps
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from ..._compiled import replace_method

BUG = Bug(__name__)


def _freezing(original: Any) -> Any:
    @wraps(original)
    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        original(self, *args, **kwargs)
        if "kernel" in self._parameters:
            self.kernel = torch.nn.UninitializedParameter(requires_grad=False)

    return __init__


def _noting(original: Any) -> Any:
    def initialize_parameters(self: Any, input: Any) -> None:
        if "kernel" in self._parameters and not self.kernel.requires_grad and torch.is_grad_enabled():
            BUG.strikes()
        original(self, input)

    return initialize_parameters


def _measuring(original: Any) -> Any:
    def _load_from_state_dict(self: Any, /, *args: Any, **kwargs: Any) -> None:
        original(self, *args, **kwargs)
        if getattr(self, "width", None) == -1 and not self.has_uninitialized_params():
            BUG.strikes()
            self.width = (self.kernel.size(-1) - self.orig_freq // self.gcd) // 2

    return _load_from_state_dict


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module.PitchShift, "__init__", _freezing)
    replace_method(patcher, module.PitchShift, "initialize_parameters", _noting)
    replace_method(patcher, module.PitchShift, "_load_from_state_dict", _measuring)

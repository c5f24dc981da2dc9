"""Gives mask_along_axis the three dimensions for which its axis is meant."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from .._scriptable import replace_function

BUG = Bug(__name__)


def _packing(original: Any) -> Any:
    def mask_along_axis(specgram: Tensor, mask_param: int, mask_value: float, axis: int, p: float = 1.0) -> Tensor:
        if specgram.dim() == 3 or specgram.dim() < 2 or axis not in [1, 2]:
            return original(specgram, mask_param, mask_value, axis, p)
        packed = specgram.reshape(-1, specgram.size(-2), specgram.size(-1))
        if not torch.jit.is_scripting():  # noqa: SIM102  # TorchScript skips it only if it stands alone
            if axis == specgram.dim() or (p < 1 and specgram.size(axis) != packed.size(axis)):
                BUG.strikes()
        return original(packed, mask_param, mask_value, axis, p).reshape(specgram.shape)

    return mask_along_axis


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "mask_along_axis", _packing)

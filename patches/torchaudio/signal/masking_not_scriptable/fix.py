"""Has TorchScript compile a `forward` that passes a number where a number is expected."""

from types import ModuleType
from typing import Any, Union

import torch
from torch import Tensor
from torchaudio import functional

from compatshim import Bug, Patcher

from ..._compiled import replace_method
from .._scriptable import striking_when_scripted

BUG = Bug(__name__)


def _number(value: Union[float, Tensor]) -> float:
    return float(value) if isinstance(value, Tensor) else value


vars(_number)["__prepare_scriptable__"] = striking_when_scripted(BUG, _number)


def _scriptable(original: Any) -> Any:
    def forward(self: Any, specgram: Tensor, mask_value: Union[float, Tensor] = 0.0) -> Tensor:
        if not torch.jit.is_scripting():
            return original(self, specgram, mask_value)
        axis = specgram.dim() - 3 + self.axis
        if self.iid_masks:
            return functional.mask_along_axis_iid(specgram, self.mask_param, mask_value, axis, self.p)
        else:  # TorchScript skips this branch only if it is an `else`
            return functional.mask_along_axis(specgram, self.mask_param, _number(mask_value), axis, self.p)

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module._AxisMasking, "forward", _scriptable)

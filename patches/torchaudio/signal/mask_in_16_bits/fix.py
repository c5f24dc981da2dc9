"""Masks in float32 where the spectrogram's own type can't count its columns.

TorchScript compiles `_counts_to` too.
"""

from functools import partial
from types import ModuleType
from typing import Any

import torch
from torch import Tensor
from torchaudio.functional.functional import mask_along_axis_iid as theirs

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import is_eager, striking_where

from .._scriptable import is_2_0, replace_function

BUG = Bug(__name__)
_note = striking_where(BUG)
Fill: Any = theirs.__annotations__.get("mask_value", float)
"""From 2.9 it may be a tensor. TorchScript needs the same type here as there."""


def _counts_to(specgram: Tensor) -> int:
    """The longest axis whose positions are all exact, or 0 for a type that is wide enough."""
    return 256 if specgram.dtype == torch.bfloat16 else 2048 if specgram.dtype == torch.float16 else 0


def _one_mask(is_packed: bool, original: Any) -> Any:
    def mask_along_axis(specgram: Tensor, mask_param: int, mask_value: float, axis: int, p: float = 1.0) -> Tensor:
        limit = _counts_to(specgram)
        if limit == 0 or specgram.dim() < 2 or max(specgram.size(-1), specgram.size(-2)) <= limit:
            return original(specgram, mask_param, mask_value, axis, p)
        masked = original(specgram.float(), mask_param, mask_value, axis, p).to(specgram.dtype)
        if not torch.jit.is_scripting():  # noqa: SIM102  # TorchScript skips it only if it stands alone
            if is_eager():
                along = axis - (3 if is_packed else specgram.dim())
                _note((masked != specgram).transpose(along, -1)[..., limit:])
        return masked

    return mask_along_axis


def _own_masks(original: Any) -> Any:
    def mask_along_axis_iid(specgrams: Tensor, mask_param: int, mask_value: Fill, axis: int, p: float = 1.0) -> Tensor:
        if 0 <= axis < specgrams.dim() and 0 < _counts_to(specgrams) < specgrams.size(axis):
            if not torch.jit.is_scripting():
                BUG.strikes()
            return original(specgrams.float(), mask_param, mask_value, axis, p).to(specgrams.dtype)
        return original(specgrams, mask_param, mask_value, axis, p)

    return mask_along_axis_iid


def apply(module: ModuleType, patcher: Patcher) -> None:
    # In 2.0 the axis is that of the batch once it is packed into three dimensions.
    replace_function(patcher, module, "mask_along_axis", partial(_one_mask, is_2_0(module)))
    replace_function(patcher, module, "mask_along_axis_iid", _own_masks)

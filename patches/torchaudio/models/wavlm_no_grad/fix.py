"""Keeps torch's attention off its fast path, which can't add WavLM's position bias."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._compiled import replace_method

BUG = Bug(__name__)


def _takes_fast_path(attention: Any, query: Tensor) -> bool:
    is_tracked = torch.is_grad_enabled() and any(each.requires_grad for each in (query, *attention.parameters()))
    return not (attention.training or is_tracked or torch.is_autocast_enabled())


def _slowly(original: Any) -> Any:
    def __call__(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        has_bias = self.rel_attn_embed is not None or kwargs.get("position_bias") is not None
        if args and has_bias and _takes_fast_path(self.attention, args[0]):
            BUG.strikes()
            slow = stand_in(self.attention, training=True, dropout=0.0)
            self = stand_in(self, _modules={**self._modules, "attention": slow})
        return original(self, *args, **kwargs)

    return __call__


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module.WavLMSelfAttention, "__call__", _slowly)  # TorchScript must still read `forward`

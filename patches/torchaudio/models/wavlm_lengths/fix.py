"""Hands WavLM's attention the encoder's mask of the padding in the form that it takes."""

from types import FunctionType, ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from ..._compiled import replace_method

BUG = Bug(__name__)


def _masking(original: Any) -> Any:
    def forward(
        self: Any,
        query: Tensor,
        key_padding_mask: Optional[Tensor] = None,
        attention_mask: Optional[Tensor] = None,
        position_bias: Optional[Tensor] = None,
    ) -> tuple[Tensor, Optional[Tensor]]:
        is_bias_missing = False
        if attention_mask is not None and key_padding_mask is None and _is_of_keys(attention_mask):
            if not torch.jit.is_scripting():
                BUG.strikes()
            key_padding_mask, attention_mask = attention_mask[:, 0, 0], None
            if hasattr(self, "dropout"):  # from 2.0.2 it masks only through the bias, which goes with a dropped layer
                is_bias_missing = position_bias is None and self.rel_attn_embed is None
                if is_bias_missing:
                    position_bias = query.new_zeros(query.size(0), self.num_heads, query.size(1), query.size(1))
        if torch.jit.is_scripting():
            output, bias = self._forward_without_lengths(query, key_padding_mask, attention_mask, position_bias)
        else:
            output, bias = original(self, query, key_padding_mask, attention_mask, position_bias)
        return output, None if is_bias_missing else bias

    return forward


def _is_of_keys(mask: Tensor) -> bool:
    """Whether it is the same for every head and query, as the one that is made from the lengths."""
    return bool(mask.dim() == 4 and mask.size(1) == 1 and (mask.stride(2) == 0 or mask.size(2) == 1))


def apply(module: ModuleType, patcher: Patcher) -> None:
    attention = module.WavLMSelfAttention
    own = patcher.expect(attention, "forward", ["key_padding_mask", "attention_mask"])
    # TorchScript can call it only as a method, and compiles it under the function's name.
    twin = FunctionType(own.__code__, own.__globals__, "_forward_without_lengths", own.__defaults__, own.__closure__)
    twin.__annotations__ = own.__annotations__
    patcher.add(attention, twin.__name__, twin)
    replace_method(patcher, attention, "forward", _masking)

"""Masked attention in float16, for the TFTs."""

from __future__ import annotations

import functools
import math
from typing import Any

import torch

from compatshim import Patcher

_LOWEST = torch.finfo(torch.float16).min


def _overflows(attention: Any) -> bool:
    bias = getattr(attention, "mask_bias", -1e9)
    return isinstance(bias, (int, float)) and -math.inf < bias < _LOWEST


def attend_in_float32(patcher: Patcher, attention_class: type[Any]) -> None:
    """Make `forward(q, k, v, mask)` compute in float32 when its input is float16, which can't hold the mask's value."""
    bug = patcher.bug

    def widen(original: Any) -> Any:
        @functools.wraps(original)
        def forward(self: Any, q: Any, k: Any, v: Any, mask: Any = None) -> Any:
            # Under torch.fx, q is a stand-in whose dtype can't be branched on.
            if mask is None or not isinstance(q, torch.Tensor) or q.dtype != torch.float16 or not _overflows(self):
                return original(self, q, k, v, mask)
            bug.strikes()
            with torch.autocast(q.device.type, enabled=False):
                output, weights = original(self, q.float(), k.float(), v.float(), mask)
            return output.half(), weights.half()

        return forward

    patcher.expect(attention_class, "forward", ["q", "k", "v", "mask"])
    patcher.replace(attention_class, "forward", widen)  # a plain function, which torch.compile follows

"""Computes the TFT's masked attention in float32, because float16 can't hold the mask's value."""

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.torch.attention import attend_in_float32


def apply(module: ModuleType, patcher: Patcher) -> None:
    attend_in_float32(patcher, patcher.expect(module, "_ScaledDotProductAttention"))

from types import ModuleType

from compatshim import Patcher

from ..._attention import attend_in_float32


def apply(module: ModuleType, patcher: Patcher) -> None:
    attend_in_float32(patcher, patcher.expect(module, "_ScaledDotProductAttention"))

"""Names the arguments that SoftTopkStrategy passes to its base class by position."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

_NAMES = ("model", "dataset", "order_generator_cls_or_obj", "trade_exchange", "level_infra", "common_infra")


def apply(module: ModuleType, patcher: Patcher) -> None:
    soft = patcher.expect(module, "SoftTopkStrategy")

    def build(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(strategy, soft) and len(args) == len(_NAMES):
            return original(strategy, **dict(zip(_NAMES, args)), **kwargs)
        return original(strategy, *args, **kwargs)

    patcher.wrap(patcher.expect(module, "WeightStrategyBase"), "__init__", build)

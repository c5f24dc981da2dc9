"""Gives SBBStrategyEMA and ACStrategy the stocks to load their signal for, where their constructors fail to."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _build(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> None:
    given = inspect.signature(original).bind_partial(strategy, *args, **kwargs).arguments.get("instruments")
    # It is set first, since the constructor may load the signal. A subclass may have set its own already.
    if isinstance(given, (list, tuple)) and not hasattr(strategy, "instruments"):
        strategy.instruments = given
    original(strategy, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    def load_signal(original: Any, strategy: Any, /) -> Any:
        if isinstance(strategy.instruments, str) and strategy.instruments == "all":
            strategy.instruments = module.D.instruments("all")
        return original(strategy)

    for name in ("SBBStrategyEMA", "ACStrategy"):
        strategy = patcher.expect(module, name)
        patcher.wrap(strategy, "__init__", _build, expects=["instruments"])
        patcher.wrap(strategy, "_reset_signal", load_signal)

"""Gives SBBStrategyEMA and ACStrategy the stocks to load their signal for, where their constructors fail to."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _build(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> None:
    given = inspect.signature(original).bind_partial(strategy, *args, **kwargs).arguments.get("instruments")
    if not isinstance(given, (list, tuple)) or hasattr(strategy, "instruments"):  # a subclass may have set its own
        original(strategy, *args, **kwargs)
        return
    # It is set first, since the constructor may load the signal. A copy shows whether the constructor stores it too.
    ours = strategy.instruments = list(given)
    original(strategy, *args, **kwargs)
    if strategy.instruments is ours:
        BUG.strikes()
        strategy.instruments = given


def apply(module: ModuleType, patcher: Patcher) -> None:
    def load_signal(original: Any, strategy: Any, /) -> Any:
        if isinstance(strategy.instruments, str) and strategy.instruments == "all":
            BUG.strikes()
            strategy.instruments = module.D.instruments("all")
        return original(strategy)

    for name in ("SBBStrategyEMA", "ACStrategy"):
        strategy = patcher.expect(module, name)
        patcher.wrap(strategy, "__init__", _build, expects=["instruments"])
        patcher.wrap(strategy, "_reset_signal", load_signal)

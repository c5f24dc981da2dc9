"""Clears an executor's traded volumes at a step that is no later than its last one."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _counts_volume(exchange: Any) -> bool:
    limits = [each for side in ("buy", "sell") for each in getattr(exchange, f"{side}_vol_limit", None) or ()]
    return any(each[0] == "cum" for each in limits)


def _step(original: Any, executor: Any, /, *args: Any, **kwargs: Any) -> Any:
    start, day = executor.trade_calendar.get_step_time()[0], executor.deal_day
    if day is not None and start <= vars(executor).get("_last_step", day):
        is_kept = start.normalize() <= day and any(executor.dealt_order_amount.values())
        if is_kept and _counts_volume(executor.trade_exchange):
            BUG.strikes()
        executor.deal_day = None
    executor._last_step = start
    return original(executor, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "SimulatorExecutor"), "collect_data", _step)

"""Stops a TopkDropoutStrategy whose get_risk_degree asks for something that it would ignore."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _is_own(strategy: Any, method: str) -> bool:
    """Whether the user has replaced it, in a subclass or on the object."""
    owner = next(each for each in type(strategy).__mro__ if method in vars(each))
    return method in vars(strategy) or not owner.__module__.startswith("qlib.")


def _decide(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _is_own(strategy, "get_risk_degree") and not _is_own(strategy, "generate_trade_decision"):
        wanted = strategy.get_risk_degree(strategy.trade_calendar.get_trade_step())
        if wanted != strategy.risk_degree:
            BUG.strikes()
            message = (
                f"get_risk_degree returns {wanted}, but TopkDropoutStrategy ignores it and would spend "
                f"{strategy.risk_degree} of its cash. To invest a share of the account, derive from "
                "WeightStrategyBase. To spend a share of the cash, set self.risk_degree in a generate_trade_decision "
                "of your own."
            )
            raise ValueError(refusal("qlib.get_risk_degree_ignored", message))
    return original(strategy, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TopkDropoutStrategy"), "generate_trade_decision", _decide)

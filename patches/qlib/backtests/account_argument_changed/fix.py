"""Gives the account its own copy of the starting holdings."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)


def _copied(account: Any) -> Any:
    if not isinstance(account, dict):
        return account
    BUG.strikes()
    return dict(account)


def _with_own_stocks(holdings: Any) -> Any:
    if not any(isinstance(each, dict) for each in holdings.values()):
        return holdings
    BUG.strikes()
    return {stock: dict(each) if isinstance(each, dict) else each for stock, each in holdings.items()}


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, module, "create_account_instance", "account", _copied)


def copy_holdings(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "Position"), "__init__", "position_dict", _with_own_stocks)

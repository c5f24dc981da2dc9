"""Puts a $ in front of each bare name in a pair of deal prices."""

from __future__ import annotations

import re
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)

_BARE_NAME = re.compile(r"[^\W\d]\w*\b(?!\s*\()")  # not a number, and not the call of an operator


def _as_fields(prices: Any) -> Any:
    if not isinstance(prices, (tuple, list)):
        return prices
    is_bare = [isinstance(each, str) and _BARE_NAME.match(each) for each in prices]
    if not any(is_bare):
        return prices
    BUG.strikes()
    return [f"${each}" if bare else each for each, bare in zip(prices, is_bare)]


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "Exchange"), "__init__", "deal_price", _as_fields)

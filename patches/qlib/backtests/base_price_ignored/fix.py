"""Passes the documented key of the base price on under the name that Qlib reads."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)


def _with_agg(config: Any) -> Any:
    if "agg" in config or str(config.get("base_price")).lower() != "vwap":
        return config
    BUG.strikes()
    return {**config, "agg": "vwap"}


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "Indicator"), "_get_base_vol_pri", "pa_config", _with_agg)

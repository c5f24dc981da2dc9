"""Opens the account without a benchmark, if none was asked for and the default one does not exist."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _open(
    original: Any, /, start_time: Any, end_time: Any, benchmark: Any, account: Any, *args: Any, **kwargs: Any
) -> Any:
    if benchmark is not None:
        return original(start_time, end_time, benchmark, account, *args, **kwargs)
    untouched = copy.copy(account)  # Qlib takes the cash out of a dict
    try:
        return original(start_time, end_time, None, account, *args, **kwargs)
    except ValueError as error:
        if not str(error).startswith("The benchmark "):
            raise
    BUG.strikes()
    opened = original(start_time, end_time, pd.Series(dtype=float), untouched, *args, **kwargs)  # it is not looked up
    opened.reset(benchmark_config={**opened.benchmark_config, "benchmark": None})
    return opened


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "create_account_instance", _open, expects=["start_time", "end_time", "benchmark", "account"])

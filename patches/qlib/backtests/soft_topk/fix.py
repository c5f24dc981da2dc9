"""Names the arguments that SoftTopkStrategy passes by position, and has it buy the best stocks first."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)

_NAMES = ("model", "dataset", "order_generator_cls_or_obj", "trade_exchange", "level_infra", "common_infra")


def _weights(original: Any, strategy: Any, /, score: Any, current: Any, *args: Any, **kwargs: Any) -> Any:
    if isinstance(score, pd.DataFrame):  # a recorded prediction. TopkDropoutStrategy takes its first column too
        BUG.strikes()
        score = score.iloc[:, 0]
    weights = original(strategy, score, current, *args, **kwargs)
    held = current.get_stock_weight_dict(only_stock=True)
    if not held or strategy.buy_method != "first_fill":
        return weights
    # Qlib buys in the order of a set. If too little was sold to fill every stock, that order decides which get less.
    best, full = score.sort_values(ascending=False).index[: strategy.topk], 1 / strategy.topk
    wanting = {stock: held.get(stock, 0.0) for stock in best if held.get(stock, 0.0) < full}
    if len(wanting) > 1 and any(full - weights[stock] > 1e-12 for stock in wanting):
        by_qlib = dict(weights)
        freed = sum(weights[stock] - before for stock, before in wanting.items())
        for stock, before in wanting.items():
            added = min(full - before, freed)
            weights[stock], freed = before + added, freed - added
        if any(abs(weights[stock] - by_qlib[stock]) > 1e-12 for stock in wanting):
            BUG.strikes()
    return weights


def apply(module: ModuleType, patcher: Patcher) -> None:
    soft = patcher.expect(module, "SoftTopkStrategy")

    def build(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(strategy, soft) and len(args) == len(_NAMES):
            BUG.strikes()
            return original(strategy, **dict(zip(_NAMES, args)), **kwargs)
        return original(strategy, *args, **kwargs)

    patcher.wrap(patcher.expect(module, "WeightStrategyBase"), "__init__", build)
    patcher.wrap(soft, "generate_target_weight_position", _weights, expects=["score", "current"])

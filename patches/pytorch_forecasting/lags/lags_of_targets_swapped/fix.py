"""Orders the lagged columns as the targets are ordered."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._base import base_model_in

BUG = Bug(__name__)


def _positions(original: Any, model: Any, /) -> Any:
    positions, lagged, targets = original(model), list(model.hparams.target_lags), model.hparams.target
    if len(lagged) < 2 or lagged == list(targets) or set(lagged) != set(targets):
        return positions
    BUG.strikes()
    order = [lagged.index(name) for name in targets]
    return {lag: columns[order] for lag, columns in positions.items()}


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        patcher.wrap(
            patcher.expect(module, "AutoRegressiveBaseModelWithCovariates"), "lagged_target_positions", _positions
        )

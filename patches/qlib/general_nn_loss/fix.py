from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _mse(original: Any, model: Any, /, pred: Any, label: Any, weight: Any) -> Any:
    return original(
        model, *(rows.unsqueeze(1) if getattr(rows, "ndim", 0) == 1 else rows for rows in (pred, label, weight))
    )


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "GeneralPTNN"), "mse", _mse, expects=["pred", "label", "weight"])

"""Builds the network with `scaling="none"` in place of None, which its validation refuses.

Any unknown name turns scaling off. It is the name that gets saved, so the model also loads unpatched.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._estimators import for_each_estimator

BUG = Bug(__name__)

_MODULES = {f"gluonts.torch.model.{name}.estimator" for name in ("d_linear", "lag_tst", "patch_tst", "tide")}


def _create_lightning_module(original: Any, estimator: Any) -> Any:
    if estimator.scaling is not None:
        return original(estimator)
    BUG.strikes()
    estimator.scaling = "none"
    try:
        return original(estimator)
    finally:
        estimator.scaling = None


def apply(module: ModuleType, patcher: Patcher) -> None:
    def change(cls: type[Any]) -> None:
        if cls.__module__ in _MODULES:
            patcher.wrap(cls, "create_lightning_module", _create_lightning_module)

    for_each_estimator(module, patcher, change)

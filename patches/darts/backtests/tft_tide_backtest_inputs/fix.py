"""Shows the base class's arguments in the signature of predict, because darts drops those that it can't see there."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _predict(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TFTModel" if module.__name__.endswith("tft_model") else "TiDEModel")
    inherited = inspect.signature(patcher.expect(module, "MixedCovariatesTorchModel").predict).parameters
    defaults = {name: each.default for name, each in inherited.items() if each.default is not each.empty}
    patcher.wrap(model, "predict", _predict, expects=["n"], adds=defaults)

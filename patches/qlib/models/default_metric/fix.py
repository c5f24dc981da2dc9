"""Lets HIST and IGMTF reach their own code for the default metric, which a wrong comparison hides."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._temporary import attribute

_NAMES = ("", "loss")


def _metric(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(model, *args, **kwargs)
    except ValueError as error:
        if "unknown metric" not in str(error) or model.metric not in _NAMES:
            raise
    with attribute(model, "metric", _NAMES):  # the one value that passes the comparison
        return original(model, *args, **kwargs)


def mend_hist(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "HIST"), "metric_fn", _metric)


def mend_igmtf(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "IGMTF"), "metric_fn", _metric)

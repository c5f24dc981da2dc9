"""Lets HIST and IGMTF reach their own code for the default metric, which a wrong comparison hides."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)

_NAMES = ("", "loss")


def _metric(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(model, *args, **kwargs)
    except ValueError as error:
        if "unknown metric" not in str(error) or model.metric not in _NAMES:
            raise
    BUG.strikes()
    # The pair itself is the one value that passes the comparison. loss_fn still runs on the real model.
    return original(stand_in(model, metric=_NAMES, loss_fn=model.loss_fn), *args, **kwargs)


def mend_hist(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "HIST"), "metric_fn", _metric)


def mend_igmtf(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "IGMTF"), "metric_fn", _metric)

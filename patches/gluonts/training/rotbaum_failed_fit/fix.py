"""Gives Rotbaum's predictor a pool of threads that reads their results as it closes."""

from __future__ import annotations

import concurrent.futures
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay

BUG = Bug(__name__)


class _RaisingPool(concurrent.futures.ThreadPoolExecutor):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._fits: list[Any] = []

    def submit(self, /, *args: Any, **kwargs: Any) -> Any:
        self._fits.append(fit := super().submit(*args, **kwargs))
        return fit

    def __exit__(self, kind: Any, *args: Any) -> None:
        super().__exit__(kind, *args)
        for fit in self._fits:
            if kind is None and (error := fit.exception()) is not None:
                BUG.strikes()
                raise error


def apply(module: ModuleType, patcher: Patcher) -> None:
    futures = Overlay(concurrent.futures, ThreadPoolExecutor=_RaisingPool)
    patcher.replace(module, "concurrent", lambda package: Overlay(package, futures=futures))

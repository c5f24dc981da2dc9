"""Keeps an iterator that began with autograd off from restoring that, after something else has turned it on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_END = object()


def _resume(step: Callable[[], Any]) -> Any:
    if not torch.is_grad_enabled():
        return step()
    BUG.strikes()
    with torch.no_grad():  # as the iterator expects. Leaving the block turns it on again
        return step()


def _guarded(forecasts: Any) -> Iterator[Any]:
    if torch.is_grad_enabled():
        yield from forecasts
        return
    try:
        while (forecast := _resume(lambda: next(forecasts, _END))) is not _END:
            yield forecast
    except GeneratorExit:
        _resume(forecasts.close)
        raise


def _predict(original: Any, /, *args: Any, **kwargs: Any) -> Iterator[Any]:
    return _guarded(original(*args, **kwargs))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchPredictor"), "predict", _predict)

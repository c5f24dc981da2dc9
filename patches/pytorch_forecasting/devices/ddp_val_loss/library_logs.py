"""Tells the library's own calls to `log` from the user's.

A call is the library's if one of its methods that log is running, and the name is one that it uses. The name alone is
not enough, because a user may log val_loss too. Nor is the method, because it runs the user's `forward`.
"""

from __future__ import annotations

import functools
from contextvars import ContextVar
from typing import Any

from compatshim.kit.context import holding
from compatshim.kit.lightning import adapter

from ..._base import is_overridden
from . import schedules

_in_library: ContextVar[bool] = ContextVar("in_library", default=False)


def flagging(original: Any) -> Any:
    """For a method in which the library logs. A plain function, because torch.compile would look through a wrapper."""

    @functools.wraps(original)
    def method(self: Any, *args: Any, **kwargs: Any) -> Any:
        loop = adapter.running_evaluation(self)
        if loop is None or not schedules.is_compared(loop):
            return original(self, *args, **kwargs)
        with holding(_in_library, True):
            return original(self, *args, **kwargs)

    return method


def is_librarys(model: Any, name: str, options: dict[str, Any]) -> bool:
    """Whether the library made the present call, `log(name, value, **options)`."""
    if not _in_library.get():
        return False
    words = ["loss", *(getattr(metric, "name", "") for metric in model.logging_metrics)]
    names = ["val_backcast_loss", "val_forecast_loss", *(f"{model.current_stage}_{word}" for word in words)]
    if any(name == each or name.endswith(f" {each}") for each in names):  # one of several targets comes first
        return True
    # A subclass's `log` may have renamed it. The library always gives these two options.
    return is_overridden(model, "log") and options.keys() >= {"on_step", "batch_size"}

"""Tells a fix which batch the library is scoring, in the calls that it makes meanwhile."""

from __future__ import annotations

import functools
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, NamedTuple

from compatshim.kit.context import holding


class Scored(NamedTuple):
    model: Any
    x: Any


lengths_of_root: ContextVar[Any] = ContextVar("lengths_of_root", default=None)
"""While `rmse_by_batch` passes the root of a mean on to `log`: the horizon of each of the batch's samples."""


def telling(variable: ContextVar[Scored | None], is_wanted: Callable[[Any, Any], bool]) -> Callable[[Any], Any]:
    """For `replace` of `step` or `log_metrics`. A plain function, because torch.compile looks through a wrapper."""

    def make(original: Any) -> Any:
        @functools.wraps(original)
        def method(self: Any, x: Any, *args: Any, **kwargs: Any) -> Any:
            if not is_wanted(self, x):
                return original(self, x, *args, **kwargs)
            with holding(variable, Scored(self, x)):
                return original(self, x, *args, **kwargs)

        return method

    return make

"""Has + and * work on a copy of a CompositeMetric, because they change their operand."""

from __future__ import annotations

import copy
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding

from ..._modules import defined_in

_in_place: ContextVar[bool] = ContextVar("in_place", default=False)


def _on_copy(original: Any, loss: Any, /, *args: Any, **kwargs: Any) -> Any:
    if not _in_place.get():
        loss = copy.copy(loss)  # it keeps its class, and shares its member metrics as a sum of plain metrics does
        containers = {name: value for name, value in vars(loss).items() if isinstance(value, (list, dict, set))}
        vars(loss).update({name: copy.copy(value) for name, value in containers.items()})
    return original(loss, *args, **kwargs)


# A callback may reweight the model's loss through a reference of its own, so these two stay in place.
def _add_in_place(loss: Any, other: Any) -> Any:
    with holding(_in_place, True):
        return loss + other


def _multiply_in_place(loss: Any, factor: Any) -> Any:
    with holding(_in_place, True):
        return loss * factor


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (composite := defined_in(module, patcher, "CompositeMetric")) is not None:
        for name in ("__add__", "__mul__", "__rmul__"):
            patcher.wrap(composite, name, _on_copy)
        patcher.add(composite, "__iadd__", _add_in_place)
        patcher.add(composite, "__imul__", _multiply_in_place)

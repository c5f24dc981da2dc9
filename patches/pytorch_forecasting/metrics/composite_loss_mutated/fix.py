"""Has + and * work on a copy of a CompositeMetric, because they change their operand."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from ..._modules import defined_in

BUG = Bug(__name__)

_in_place: ContextVar[bool] = ContextVar("in_place", default=False)


class _KeptWeights(list[float]):
    """The weights of a loss that the library would have changed. The bug strikes only if they are read again."""

    def __iter__(self) -> Iterator[float]:
        BUG.strikes()
        return super().__iter__()

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return list, ([*self],)  # copies and pickles get a plain list


def _on_copy(original: Any, loss: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _in_place.get():
        return original(loss, *args, **kwargs)
    new = copy.copy(loss)  # it keeps its class, and shares its member metrics as a sum of plain metrics does
    containers = {name: value for name, value in vars(new).items() if isinstance(value, (list, dict, set))}
    vars(new).update({name: copy.copy(value) for name, value in containers.items()})
    result = original(new, *args, **kwargs)
    name = "_weights" if "_weights" in vars(loss) else "weights"  # private from 1.2 on
    if type(weights := vars(loss).get(name)) is list and weights != vars(new)[name]:
        vars(loss)[name] = _KeptWeights(weights)
    return result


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

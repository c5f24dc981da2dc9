"""Makes the decoders' test `step > lag` true at the step of the lag too.

That test lies in a function within `decode`, here and in models that follow the library's tutorial.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._base import base_model_in

BUG = Bug(__name__)


class _Lag(int):
    """Python asks it first, since it is a subclass of the step's type."""

    def __lt__(self, step: int) -> bool:
        if step == self and not isinstance(step, _Lag):
            BUG.strikes()
            return True
        return int(self) < int(step)


def _positions(original: Any, model: Any, /) -> Any:
    positions = original(model)
    return positions if model.training else {_Lag(lag): columns for lag, columns in positions.items()}


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        patcher.wrap(
            patcher.expect(module, "AutoRegressiveBaseModelWithCovariates"), "lagged_target_positions", _positions
        )

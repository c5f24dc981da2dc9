"""Gives one module the names that NumPy has removed. NumPy itself is not changed."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay

_REMOVED = {
    "Inf": np.inf,
    "NINF": -np.inf,
    "NaN": np.nan,
    "complex_": np.complex128,
    "in1d": lambda values, *args, **kwargs: np.isin(np.ravel(values), *args, **kwargs),
    "int": int,
}


class _WithRemovedNames(Overlay):
    """NumPy, with some removed names. Each use of one is a strike."""

    def __init__(self, real: ModuleType, bug: Bug, lent: dict[str, object]) -> None:
        super().__init__(real, _bug=bug, _lent=lent)

    def __getattr__(self, name: str) -> Any:
        if name not in self._lent or name in vars(np):
            return getattr(self._real, name)
        self._bug.strikes()
        return self._lent[name]


def lend_removed_names(module: ModuleType, patcher: Patcher, *names: str) -> None:
    """Give these names to the module's `np`. A name that a script has put back into NumPy wins.

    The patch's bug strikes each time that the module uses one.
    """
    lent = {name: _REMOVED[name] for name in names}
    patcher.replace(module, "np", lambda real: _WithRemovedNames(real, patcher.bug, lent))

"""Gives one module the names that NumPy has removed. NumPy itself is not changed."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher
from compatshim.kit.overlay import Overlay

_REMOVED = {
    "Inf": np.inf,
    "NINF": -np.inf,
    "NaN": np.nan,
    "complex_": np.complex128,
    "in1d": lambda values, *args, **kwargs: np.isin(np.ravel(values), *args, **kwargs),
    "int": int,
}


def lend_removed_names(module: ModuleType, patcher: Patcher, *names: str) -> None:
    """Give these names to the module's `np`. A name that a script has put back into NumPy wins."""

    def overlay(real: Any) -> Overlay:
        return Overlay(real, **{name: _REMOVED[name] for name in names if name not in vars(np)})

    patcher.replace(module, "np", overlay)

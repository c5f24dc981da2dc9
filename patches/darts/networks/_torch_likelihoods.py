"""Finding the likelihoods of darts' torch models, which moved in 0.35."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

from compatshim import Patcher


def home_of_likelihoods(networks: ModuleType, patcher: Patcher) -> Any:
    """The module that defines them, given pl_forecasting_module, which imports their base class."""
    name = "TorchLikelihood" if hasattr(networks, "TorchLikelihood") else "Likelihood"
    return sys.modules[patcher.expect(networks, name).__module__]

"""Takes a scale that is NaN from the method that scales the input, which fills it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

from .._series import groups_of

BUG = Bug(__name__)


def _parameters(original: Any, normalizer: Any, /, groups: Any, group_names: Any = None) -> Any:
    found = original(normalizer, groups, group_names)
    if not np.isnan(found).any() or not (names := groups_of(normalizer)):
        return found
    keys = dict(zip(group_names or names, groups.tolist() if hasattr(groups, "tolist") else groups))
    filled = normalizer.get_norm(pd.DataFrame([keys]))[0]
    if not np.isnan(filled).any():
        BUG.strikes()
    return filled


def apply(module: ModuleType, patcher: Patcher) -> None:
    normalizer = patcher.expect(module, "GroupNormalizer")
    patcher.wrap(normalizer, "get_parameters", _parameters, expects=["groups", "group_names"])

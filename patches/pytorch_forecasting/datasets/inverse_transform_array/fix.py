"""Lets TorchNormalizer.inverse_transform take the NumPy arrays that the library's own plots give it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import torch

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)


def _as_tensor(values: Any) -> Any:
    if not isinstance(values, np.ndarray):
        return values
    BUG.strikes()
    # The result gets the dtype of the input, so integers would lose their decimals.
    return torch.from_numpy(values.copy() if values.dtype.kind == "f" else values.astype("float64"))


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "TorchNormalizer"), "inverse_transform", "y", _as_tensor)

"""Lines up predictions, labels and weights as columns before GeneralPTNN takes their squared error.

When only some of them are columns, broadcasting pairs each row's value with every other row's.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Patcher


def _mse(original: Any, model: Any, /, pred: Any, label: Any, weight: Any) -> Any:
    # torch.fx passes stand-ins that are not tensors, and have no shape to go by.
    tensors = [value for value in (pred, label, weight) if isinstance(value, torch.Tensor)]
    tables = [tensor for tensor in tensors if tensor.dim() == 2]
    if not tables or any(tensor.dim() > 2 for tensor in tensors):
        return original(model, pred, label, weight)
    rows, outputs = (max([table.shape[axis] for table in tables]) for axis in (0, 1))

    def is_per_row(value: Any) -> bool:
        """A vector as long as the outputs are many has one value for each output, and broadcasts as it should."""
        return isinstance(value, torch.Tensor) and value.dim() == 1 and value.shape[0] == rows and rows != outputs

    lined_up = original(model, *(value.unsqueeze(1) if is_per_row(value) else value for value in (pred, label, weight)))
    if outputs > 1 or is_per_row(pred) or is_per_row(label) or not is_per_row(weight):
        return lined_up
    # With equal weights Qlib's loss is right, and ours would round differently. An `if` on that could not be traced.
    return torch.where((weight == weight[:1]).all(), original(model, pred, label, weight), lined_up)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "GeneralPTNN"), "mse", _mse, expects=["pred", "label", "weight"])

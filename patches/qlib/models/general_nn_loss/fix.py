"""Lines up predictions, labels and weights as columns before GeneralPTNN takes their squared error.

When only some of them are columns, broadcasting pairs each row's value with every other row's.
"""

from __future__ import annotations

from functools import wraps
from types import ModuleType
from typing import Any

import torch
import torch.fx

from compatshim import Patcher
from compatshim.kit.refusal import refusal

from ..._temporary import attribute


def _needs_rows(pred: Any, label: Any) -> bool:
    """Whether `_mse` could not tell by these shapes that there is one label and one weight for each row."""
    if isinstance(pred, torch.fx.Proxy):
        return True
    if not isinstance(pred, torch.Tensor) or not isinstance(label, torch.Tensor) or label.dim() != 1:
        return False
    return bool(pred.shape[1] > 1 if pred.dim() == 2 else pred.dim() > 2 and pred.numel() == label.numel())


def _check_square(model: Any, vectors: dict[str, Any], rows: int, outputs: int) -> None:
    """Refuse to guess in a batch of as many rows as outputs, if an earlier batch's vector had one value a row."""
    for name, vector in vectors.items():
        if rows != outputs and vector.shape[0] == rows and hasattr(model, "__dict__"):
            model._vectors_by_row = {*getattr(model, "_vectors_by_row", ()), name}
        elif rows == outputs and name in getattr(model, "_vectors_by_row", ()) and (vector != vector[0]).any():
            message = (
                f"This batch has {rows} rows and {outputs} outputs, so GeneralPTNN.mse can't tell which of them its "
                f"{name} is for. Pass {name}[:, None] for one value a row, or {name}[None] for one an output."
            )
            raise ValueError(refusal("qlib.general_nn_loss", message))


def _mse(original: Any, model: Any, /, pred: Any, label: Any, weight: Any) -> Any:
    # torch.fx passes stand-ins that are not tensors, and have no shape to go by.
    tensors = [value for value in (pred, label, weight) if isinstance(value, torch.Tensor)]
    tables = [tensor for tensor in tensors if tensor.dim() == 2]
    if not tables or any(tensor.dim() > 2 for tensor in tensors):
        return original(model, pred, label, weight)
    rows, outputs = (max([table.shape[axis] for table in tables]) for axis in (0, 1))
    if outputs > 1:
        named = {"pred": pred, "label": label, "weight": weight}
        _check_square(model, {k: v for k, v in named.items() if getattr(v, "ndim", None) == 1}, rows, outputs)

    def is_per_row(value: Any) -> bool:
        """A vector as long as the outputs are many has one value for each output, and broadcasts as it should."""
        return isinstance(value, torch.Tensor) and value.dim() == 1 and value.shape[0] == rows and rows != outputs

    lined_up = original(model, *(value.unsqueeze(1) if is_per_row(value) else value for value in (pred, label, weight)))
    if outputs > 1 or is_per_row(pred) or is_per_row(label) or not is_per_row(weight):
        return lined_up
    # With equal weights Qlib's loss is right, and ours would round differently. An `if` on that could not be traced.
    return torch.where((weight == weight[:1]).all(), original(model, pred, label, weight), lined_up)


def _with_lined_up_values(original: Any) -> Any:
    @wraps(original)
    def mse(self: Any, pred: Any, label: Any, weight: Any) -> Any:
        return _mse(original, self, pred, label, weight)

    return mse


def _with_one_label_a_row(original: Any) -> Any:
    @wraps(original)
    def loss_fn(self: Any, pred: Any, label: Any, weight: Any = None) -> Any:
        if not _needs_rows(pred, label) or getattr(self.mse, "__module__", None) != original.__module__:
            return original(self, pred, label, weight)
        mse = self.mse
        with attribute(self, "mse", lambda *values: mse(*(value.unsqueeze(-1).flatten(1) for value in values))):
            return original(self, pred, label, weight)

    return loss_fn


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "GeneralPTNN")
    for name, make in (("mse", _with_lined_up_values), ("loss_fn", _with_one_label_a_row)):
        patcher.expect(model, name, ["pred", "label", "weight"])
        patcher.replace(model, name, make)  # torch.compile can't trace a wrapper

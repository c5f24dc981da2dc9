"""Lines up predictions, labels and weights as columns before GeneralPTNN takes their squared error.

When only some of them are columns, broadcasting pairs each row's value with every other row's.
"""

from __future__ import annotations

from contextlib import suppress
from functools import partial, wraps
from types import ModuleType
from typing import Any

import torch
import torch.fx

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


_is_compiling = getattr(getattr(torch, "compiler", None), "is_compiling", None) or getattr(
    torch._utils, "is_compiling", lambda: False
)


def _strike_unless_equal(weight: Any) -> None:
    """For shapes at which Qlib only mixes up the weights. A trace can't read their values, so it reports nothing."""
    if not isinstance(weight, torch.Tensor) or _is_compiling() or torch.jit.is_tracing():
        return
    with suppress(RuntimeError):  # a tensor without values, as under vmap
        if not (weight.is_cuda and torch.cuda.is_current_stream_capturing()) and (weight != weight[:1]).any():
            BUG.strikes()


def _needs_rows(pred: Any, label: Any) -> bool:
    """Whether loss_fn must make the columns itself, because `_mse` could mistake these shapes."""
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
            BUG.strikes()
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

    if rows > 1 and (is_per_row(pred) or is_per_row(label) or is_per_row(weight)):
        if outputs == 1 and getattr(pred, "shape", None) == getattr(label, "shape", None):
            _strike_unless_equal(weight)
        else:
            BUG.strikes()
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


def _mse_of_columns(model: Any, pred: Any, label: Any, weight: Any) -> Any:
    """Takes the place of `mse` in Qlib's loss_fn, which has one label and one weight for each row."""
    if isinstance(pred, torch.Tensor) and not _is_compiling() and pred.shape[0] > 1:
        if pred.dim() == label.dim() == 2 and pred.shape[0] == pred.shape[1]:
            _strike_unless_equal(weight)
        else:
            BUG.strikes()
    return model.mse(*(value.unsqueeze(-1).flatten(1) for value in (pred, label, weight)))


def _with_one_label_a_row(original: Any) -> Any:
    @wraps(original)
    def loss_fn(self: Any, pred: Any, label: Any, weight: Any = None) -> Any:
        if not _needs_rows(pred, label) or getattr(self.mse, "__module__", None) != original.__module__:
            return original(self, pred, label, weight)
        return original(stand_in(self, mse=partial(_mse_of_columns, self)), pred, label, weight)

    return loss_fn


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "GeneralPTNN")
    for name, make in (("mse", _with_lined_up_values), ("loss_fn", _with_one_label_a_row)):
        patcher.expect(model, name, ["pred", "label", "weight"])
        patcher.replace(model, name, make)  # torch.compile can't trace a wrapper

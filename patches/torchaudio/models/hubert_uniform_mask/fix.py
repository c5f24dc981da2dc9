"""Makes the least length of a uniform mask an integer."""

from functools import wraps
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _whole(original: Any) -> Any:
    @wraps(original)
    def _compute_mask_indices(
        shape: Any,
        padding_mask: Any,
        mask_prob: float,
        mask_length: int,
        mask_type: str = "static",
        mask_other: float = 0.0,
        *args: Any,
        **kwargs: Any,
    ) -> Any:
        if mask_type == "uniform" and isinstance(mask_other, float):
            BUG.strikes()
            mask_other = int(mask_other)
        return original(shape, padding_mask, mask_prob, mask_length, mask_type, mask_other, *args, **kwargs)

    return _compute_mask_indices


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "_compute_mask_indices", _whole)

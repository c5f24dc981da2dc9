"""Stops training with a scaler that the data module would not apply."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

from .._inputs import is_normalizer

BUG = Bug(__name__)


def _ignored(module: Any) -> list[str]:
    target = module._target_normalizer
    normalizers = target if isinstance(target, (list, tuple)) else getattr(target, "normalizers", [target])
    given = {
        "scalers": [each for each in (module.scalers or {}).values() if each is not None],
        "target_normalizer": list(filter(is_normalizer, normalizers)),  # "auto" is stored as scikit-learn's scaler
    }
    return [name for name in given if any(getattr(each, "method", None) != "identity" for each in given[name])]


def _loader(original: Any, module: Any, /) -> Any:
    is_librarys = type(module).__module__.startswith("pytorch_forecasting.")  # a subclass may apply them itself
    if is_librarys and (ignored := " and ".join(_ignored(module))):
        BUG.strikes()
        message = (
            f"{type(module).__name__} does not apply its {ignored}, so the model would train on raw values. Scale "
            f"those columns in the table yourself, and leave out {ignored}."
        )
        raise ValueError(refusal("pytorch_forecasting.v2_scalers_ignored", message))
    return original(module)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("EncoderDecoderTimeSeriesDataModule", "TslibDataModule"):
        if getattr(vars(module).get(name), "__module__", None) == module.__name__:
            patcher.wrap(vars(module)[name], "train_dataloader", _loader)

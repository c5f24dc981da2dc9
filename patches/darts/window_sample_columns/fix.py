"""Transforms a stochastic series sample by sample, where darts would pick the wrong columns for its components."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher


def _picks_wrongly(series: Any, transform: Any) -> bool:
    if not isinstance(transform, dict):
        return False
    asked = transform.get("components", series.components)
    asked = [asked] if isinstance(asked, str) else list(asked)
    return [name for name in series.components if name.split("_s")[0] in asked] != asked


def _transform(original: Any, series: Any, /, transforms: Any, *args: Any, **kwargs: Any) -> Any:
    listed = transforms if isinstance(transforms, (list, tuple)) else [transforms]
    if series.is_deterministic or not any(_picks_wrongly(series, each) for each in listed):
        return original(series, transforms, *args, **kwargs)
    samples = np.split(series.all_values(copy=False), series.n_samples, axis=2)
    results = [original(series.with_values(sample), transforms, *args, **kwargs) for sample in samples]
    return results[0].with_values(np.concatenate([result.all_values(copy=False) for result in results], axis=2))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "window_transform", _transform, expects=["transforms"])

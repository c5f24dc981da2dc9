"""Refuses a device that a predictor could not use."""

from __future__ import annotations

from typing import Any

import torch

from compatshim.kit.torch.devices import gpu_count, is_missing


def checked_device(asked: Any, argument: str) -> str:
    """The device's name, which GluonTS can serialise. Allocates nothing."""
    if isinstance(asked, str) and asked == "auto":
        return asked
    try:
        is_index = isinstance(asked, int) and not isinstance(asked, bool)
        device = torch.device("cuda", asked) if is_index else torch.device(asked)
    except (RuntimeError, TypeError) as error:
        raise ValueError(f'{argument}={asked!r} is not a device. Give "auto", "cpu" or "cuda:N".') from error
    if device.type == "cuda" and is_missing(device):
        raise ValueError(f"{argument}={asked!r} does not exist: {gpu_count()} CUDA devices are visible.")
    backend = getattr(torch, device.type, None)
    usable = not is_missing(device) if device.type in ("cpu", "cuda", "mps") else _is_available(backend)
    if not usable:
        raise ValueError(f"{argument}={asked!r} is not available on this machine.")
    return str(device)


def _is_available(backend: Any) -> bool:
    return hasattr(backend, "is_available") and bool(backend.is_available())

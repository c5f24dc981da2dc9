"""Which devices this machine has. Imports torch only when called."""

from __future__ import annotations

from typing import Any


def gpu_count() -> int:
    """How many CUDA devices can be used. Asking starts the driver, after which the process can't fork."""
    import torch

    return int(torch.cuda.device_count()) if torch.cuda.is_available() else 0


def is_missing(device: Any) -> bool:
    """Whether `device`, a torch.device or its name, is a GPU that this machine lacks."""
    import torch

    kind, _, index = str(device).partition(":")
    if kind == "mps":
        return not torch.backends.mps.is_available()
    return kind == "cuda" and (not index or index.isdigit()) and int(index or 0) >= gpu_count()

"""Turns whatever a config gives as `GPU` into an index that exists."""

from __future__ import annotations

import os
import re
import warnings
from numbers import Real
from typing import Any

import torch

from compatshim import CompatshimWarning

CPU = -1


def _parse(asked: object) -> int | None:
    if isinstance(asked, Real):
        return int(float(asked))
    text = str(asked).strip().lower()
    if asked is None or re.fullmatch(r"cpu(:\d+)?", text):
        return CPU
    if text == "cuda":
        return int(torch.cuda.current_device()) if torch.cuda.is_initialized() else 0
    match = re.fullmatch(r"(?:cuda:)?(-?\d+)", text)
    return int(match.group(1)) if match else None


def choose(asked: object, model: str, takes_device_names: bool) -> Any:
    index = _parse(asked)
    if index is None:
        if takes_device_names or not torch.cuda.is_available():  # then Qlib copes by itself
            return asked
        raise ValueError(f'{model}: GPU={asked!r} is not a device. Give one index, "cuda:N", "cpu" or None.')
    count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    if not count or index < count:
        return index
    visible = "1 GPU is visible (cuda:0)" if count == 1 else f"{count} GPUs are visible (cuda:0 to cuda:{count - 1})"
    mask = os.environ.get("CUDA_VISIBLE_DEVICES")
    hint = "" if mask is None else f" with CUDA_VISIBLE_DEVICES={mask}"
    message = f"{model}: GPU={asked!r} asks for cuda:{index}, but {visible}{hint}. Using cuda:0."
    warnings.warn(message, CompatshimWarning, stacklevel=4)
    return 0

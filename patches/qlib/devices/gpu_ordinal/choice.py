"""Turns whatever a config gives as `GPU` into an index that exists."""

from __future__ import annotations

import math
import os
import re
from numbers import Real
from typing import Any

import torch

from compatshim.kit.refusal import refusal
from compatshim.kit.torch.devices import gpu_count, is_missing
from compatshim.kit.warning import warn

CPU = -1


def _parse(asked: object) -> int | None:
    if isinstance(asked, Real):
        return CPU if asked < 0 else int(float(asked)) if math.isfinite(asked) else None
    text = str(asked).strip().lower()
    if asked is None or re.fullmatch(r"cpu(:\d+)?", text):
        return CPU
    if text == "cuda":
        return int(torch.cuda.current_device()) if torch.cuda.is_initialized() else 0
    match = re.fullmatch(r"(?:cuda:)?(-?\d+)", text)
    return int(match.group(1)) if match else None


def choose(asked: object, model: str, takes_device_names: bool) -> Any:
    """What to pass on as `GPU`. A value that the model can use as it is stays as it is."""
    is_name = takes_device_names and isinstance(asked, str)
    if is_name and re.fullmatch(r"(cpu|cuda)(:\d+)?", str(asked)) and not is_missing(asked):
        return asked
    if not is_name and not torch.cuda.is_available():  # then Qlib takes the CPU, whatever the value
        return asked
    index = _parse(asked)
    if index is None:
        if is_name or not isinstance(asked, (str, list)):  # such as "mps", or a tensor that holds an index
            return asked
        message = f'{model}: GPU={asked!r} is not a device. Give one index, "cuda:N", "cpu" or None.'
        raise ValueError(refusal("qlib.gpu_ordinal", message))
    count = 0 if index < 0 else gpu_count()
    if not count or index < count:
        return index
    visible = "1 GPU is visible (cuda:0)" if count == 1 else f"{count} GPUs are visible (cuda:0 to cuda:{count - 1})"
    mask = os.environ.get("CUDA_VISIBLE_DEVICES")
    hint = "" if mask is None else f" with CUDA_VISIBLE_DEVICES={mask}"
    warn(f"{model}: GPU={asked!r} asks for cuda:{index}, but {visible}{hint}. Using cuda:0.")
    return 0

"""Scales integer samples to the range that the encoder expects."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)
_MIDDLE_AND_SCALE = {torch.uint8: (2**7, 2**7), torch.int16: (0, 2**15), torch.int32: (0, 2**31)}


def _scaled(samples: Any) -> Any:
    if getattr(samples, "dtype", None) not in _MIDDLE_AND_SCALE:
        return samples
    BUG.strikes()
    middle, scale = _MIDDLE_AND_SCALE[samples.dtype]
    return (samples.float() - middle) / scale


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, module, "save_with_torchcodec", "src", _scaled)

"""Builds a 16-bit filter in float32, and rounds it afterwards."""

from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from .._scriptable import replace_function

BUG = Bug(__name__)
_CPU = torch.device("cpu")


def _widening(original: Any) -> Any:
    def _get_sinc_resample_kernel(
        orig_freq: int,
        new_freq: int,
        gcd: int,
        lowpass_filter_width: int = 6,
        rolloff: float = 0.99,
        resampling_method: str = "sinc_interp_hann",
        beta: Optional[float] = None,
        device: torch.device = _CPU,
        dtype: Optional[torch.dtype] = None,
    ) -> tuple[Tensor, int]:
        settings = orig_freq, new_freq, gcd, lowpass_filter_width, rolloff, resampling_method, beta, device
        if dtype is not None and dtype in (torch.float16, torch.bfloat16):
            if not torch.jit.is_scripting():
                BUG.strikes()
            kernel, width = original(*settings, torch.float32)
            return kernel.to(dtype), width
        return original(*settings, dtype)  # type: ignore[no-any-return]

    return _get_sinc_resample_kernel


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "_get_sinc_resample_kernel", _widening)

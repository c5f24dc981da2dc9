"""What the fixes of `vad` share. TorchScript compiles `reach`, `padded` and what they return."""

import math
from collections.abc import Callable
from types import ModuleType
from typing import Any, Optional, Tuple  # noqa: UP035

import torch
from torch import Tensor

from compatshim import Patcher

from ._scriptable import replace_function

Settings = Tuple[  # noqa: UP006  # torch 2.0 knows an alias only in this form
    int,
    float,
    float,
    float,
    float,
    float,
    float,
    float,
    float,
    float,
    float,
    Optional[float],
    float,
    float,
    float,
    float,
    float,
]
"""The arguments of `vad` after the waveform."""


def around_vad(patcher: Patcher, module: ModuleType, make: Callable[[Any], Any]) -> None:
    """`make(original)` returns a function of the waveform and the settings."""

    def with_signature(original: Any) -> Any:
        trim = make(original)

        def vad(
            waveform: Tensor,
            sample_rate: int,
            trigger_level: float = 7.0,
            trigger_time: float = 0.25,
            search_time: float = 1.0,
            allowed_gap: float = 0.25,
            pre_trigger_time: float = 0.0,
            boot_time: float = 0.35,
            noise_up_time: float = 0.1,
            noise_down_time: float = 0.01,
            noise_reduction_amount: float = 1.35,
            measure_freq: float = 20.0,
            measure_duration: Optional[float] = None,
            measure_smooth_time: float = 0.4,
            hp_filter_freq: float = 50.0,
            lp_filter_freq: float = 6000.0,
            hp_lifter_freq: float = 150.0,
            lp_lifter_freq: float = 2000.0,
        ) -> Tensor:
            trigger = sample_rate, trigger_level, trigger_time, search_time, allowed_gap, pre_trigger_time
            noise = boot_time, noise_up_time, noise_down_time, noise_reduction_amount
            measure = measure_freq, measure_duration, measure_smooth_time
            return trim(
                waveform, (*trigger, *noise, *measure, hp_filter_freq, lp_filter_freq, hp_lifter_freq, lp_lifter_freq)
            )

        return vad

    replace_function(patcher, module, "vad", with_signature)


def reach(settings: Settings) -> tuple[int, int]:
    """In samples: how far `vad` looks back from where it stops, and the step between its measurements."""
    rate, search_time, pre_trigger_time = settings[0], settings[3], settings[5]
    frequency, duration = settings[10], settings[11]
    step = int(rate / frequency + 0.5)
    window = int(rate * (2 / frequency if duration is None else duration) + 0.5)
    return int(pre_trigger_time * rate + 0.5) + math.ceil(search_time * frequency) * step + window, step


def padded(waveform: Tensor, count: int) -> Tensor:
    """With `reach` and a step of NaN after it, which never triggers, the length of the result tells what happened:

    More than the padding if there is a voice. Under `reach` if the start was negative, and so counted from the end.
    Between the two, or nothing from 2.2, if there is no voice.
    """
    floats = waveform if waveform.is_floating_point() else waveform.float()
    return torch.nn.functional.pad(floats, (0, count), value=float("nan"))

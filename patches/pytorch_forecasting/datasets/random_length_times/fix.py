"""Moves a sample's start along with the front of its encoder."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._modules import around_samples, defined_in

BUG = Bug(__name__)


def _sample(original: Any, dataset: Any, /, idx: Any) -> Any:
    sample = original(dataset, idx)
    if dataset.randomize_length is None:
        return sample
    last = int(dataset.data["time"][dataset.index["index_end"].iat[idx]])
    length = last - int(sample[0]["encoder_time_idx_start"]) + 1
    if cut := int(length - dataset.calculate_decoder_length(last, length) - sample[0]["encoder_length"]):
        BUG.strikes()
        sample[0]["encoder_time_idx_start"] = sample[0]["encoder_time_idx_start"] + cut
    return sample


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        around_samples(patcher, dataset, _sample)

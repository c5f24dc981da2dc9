"""Lets models and datasets load any object, because their files hold ones that torch.load now refuses."""

import sys
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.lightning.adapter import Lightning
from compatshim.kit.lightning.trust import Trust, notice_refusals, notice_refused_checkpoints

from ..._base import LIGHTNING, base_model_in, is_library_model


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is None:
        return
    dataset_class = patcher.expect(module, "TimeSeriesDataSet")
    datasets = Trust(patcher)
    datasets.reach(sys.modules[dataset_class.__module__])
    datasets.grant_during(dataset_class, "load")
    Trust(patcher).grant_checkpoints(LIGHTNING, lambda cls, path: is_library_model(cls))


def notice(module: ModuleType, patcher: Patcher, tell: Any) -> None:
    if base_model_in(module, patcher) is not None:
        patcher.wrap(patcher.expect(module, "TimeSeriesDataSet"), "load", notice_refusals(tell))
        notice_refused_checkpoints(Lightning(patcher, LIGHTNING), tell, is_library_model)

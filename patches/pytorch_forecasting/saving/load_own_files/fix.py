"""Lets models and datasets load what this process has saved. Those bytes can run no code that the script couldn't."""

import sys
from types import ModuleType

from compatshim import Patcher
from compatshim.kit.lightning.trust import Trust, trust_own_checkpoints
from compatshim.kit.torch.own_files import load_if_own, save_remembering, watch_saves

from ..._base import LIGHTNING, base_model_in, is_library_model


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is None:
        return
    dataset_class = patcher.expect(module, "TimeSeriesDataSet")
    watch_saves(sys.modules[dataset_class.__module__], patcher)
    patcher.wrap(dataset_class, "save", save_remembering)
    datasets = Trust(patcher, load_if_own)
    datasets.reach(sys.modules[dataset_class.__module__])
    datasets.grant_during(dataset_class, "load")
    trust_own_checkpoints(patcher, LIGHTNING, is_library_model)

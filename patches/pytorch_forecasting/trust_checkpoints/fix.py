import sys
from types import ModuleType

from compatshim import Patcher

from ..._trust import Trust
from .._base import LIGHTNING, base_model_in, is_library_model


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is None:
        return
    dataset_class = patcher.expect(module, "TimeSeriesDataSet")
    datasets = Trust(patcher)
    datasets.reach(sys.modules[dataset_class.__module__])
    datasets.grant_during(dataset_class, "load")
    Trust(patcher).grant_checkpoints(LIGHTNING, lambda cls, path: is_library_model(cls))

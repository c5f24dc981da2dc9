from types import ModuleType

from compatshim import Patcher

from ..._trust import Trust
from .._modules import LIGHTNING, is_darts_module


def apply(module: ModuleType, patcher: Patcher) -> None:
    model_class = patcher.expect(module, "TorchForecastingModel")
    trust = Trust(patcher)
    trust.reach(module)
    for name in ("load", "load_from_checkpoint", "load_weights_from_checkpoint"):
        trust.grant_during(model_class, name)
    Trust(patcher).grant_checkpoints(LIGHTNING, lambda cls, path: is_darts_module(cls))

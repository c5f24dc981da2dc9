"""Lets darts' own loaders unpickle any object, because saved models hold ones that torch.load now refuses."""

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.lightning.adapter import Lightning
from compatshim.kit.lightning.trust import Trust, notice_refusals, notice_refused_checkpoints

from ..._modules import LIGHTNING, LOADERS, is_darts_module


def apply(module: ModuleType, patcher: Patcher) -> None:
    model_class = patcher.expect(module, "TorchForecastingModel")
    trust = Trust(patcher)
    trust.reach(module)
    for name in LOADERS:
        trust.grant_during(model_class, name)
    Trust(patcher).grant_checkpoints(LIGHTNING, lambda cls, path: is_darts_module(cls))


def notice(module: ModuleType, patcher: Patcher, tell: Any) -> None:
    for name in LOADERS:
        patcher.wrap(patcher.expect(module, "TorchForecastingModel"), name, notice_refusals(tell))
    notice_refused_checkpoints(Lightning(patcher, LIGHTNING), tell, is_darts_module)

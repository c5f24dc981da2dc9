"""Lets darts' loaders read what this process has saved. Those bytes can run no code that the script couldn't."""

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.lightning.trust import Trust, trust_own_checkpoints
from compatshim.kit.torch.own_files import load_if_own, save_remembering, watch_saves

from ..._modules import LIGHTNING, LOADERS, is_darts_module


def apply(module: ModuleType, patcher: Patcher) -> None:
    model_class = patcher.expect(module, "TorchForecastingModel")
    watch_saves(module, patcher)
    patcher.wrap(model_class, "save", save_remembering)
    trust = Trust(patcher, load_if_own)
    trust.reach(module)
    for name in LOADERS:
        trust.grant_during(model_class, name)
    trust_own_checkpoints(patcher, LIGHTNING, is_darts_module)

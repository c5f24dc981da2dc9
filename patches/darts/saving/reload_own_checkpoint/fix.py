"""Lets the tuners reload the checkpoint that they have just written, which torch.load now refuses by default."""

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.lightning.trust import OwnCheckpoints

from ..._modules import LIGHTNING, is_darts_module


def apply(module: ModuleType, patcher: Patcher) -> None:
    OwnCheckpoints(patcher, LIGHTNING, is_darts_module).cover_tuners()

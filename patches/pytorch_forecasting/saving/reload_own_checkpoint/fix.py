"""Lets the tuners reload the checkpoint that they have just written, which torch.load now refuses by default."""

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.lightning.trust import OwnCheckpoints

from ..._base import LIGHTNING, base_model_in, is_library_model


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        OwnCheckpoints(patcher, LIGHTNING, is_library_model).cover_tuners()

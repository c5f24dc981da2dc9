from types import ModuleType

from compatshim import Patcher

from ..._trust import OwnCheckpoints
from .._modules import LIGHTNING, is_darts_module


def apply(module: ModuleType, patcher: Patcher) -> None:
    OwnCheckpoints(patcher, LIGHTNING, is_darts_module).cover_tuners()

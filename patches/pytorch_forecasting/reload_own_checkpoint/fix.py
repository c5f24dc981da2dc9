from types import ModuleType

from compatshim import Patcher

from ..._trust import OwnCheckpoints
from .._base import LIGHTNING, base_model_in, is_library_model


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        OwnCheckpoints(patcher, LIGHTNING, is_library_model).cover_tuners()

"""Lets networks load the checkpoints that this process has saved. Those can run no code that the script couldn't."""

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.lightning.trust import trust_own_checkpoints

from ..._estimators import lightning_of
from .._networks import recogniser


def apply(module: ModuleType, patcher: Patcher) -> None:
    trust_own_checkpoints(patcher, lightning_of(module).__name__, recogniser(module, patcher))

"""Lets networks that are built on GluonTS load any object, because their checkpoints hold ones that torch refuses."""

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.lightning.adapter import Lightning
from compatshim.kit.lightning.trust import Trust, notice_refused_checkpoints

from ..._estimators import lightning_of
from .._networks import recogniser


def apply(module: ModuleType, patcher: Patcher) -> None:
    owns = recogniser(module, patcher)
    Trust(patcher).grant_checkpoints(lightning_of(module).__name__, lambda cls, path: owns(cls))


def notice(module: ModuleType, patcher: Patcher, tell: Any) -> None:
    notice_refused_checkpoints(Lightning(patcher, lightning_of(module).__name__), tell, recogniser(module, patcher))

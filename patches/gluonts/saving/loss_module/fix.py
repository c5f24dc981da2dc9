"""Brings back gluonts.torch.modules.loss, which models that were built on 0.14 import, and name in checkpoints."""

import os
from types import ModuleType

from compatshim import Bug, Patcher
from compatshim.kit.submodules import provide_submodules

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    provide_submodules(module, patcher, os.path.join(os.path.dirname(__file__), "restored"))

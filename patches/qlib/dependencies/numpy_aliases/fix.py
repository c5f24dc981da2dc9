"""Gives Qlib's feature reports the names that NumPy has removed. NumPy itself is not changed."""

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.numpy import lend_removed_names


def apply(module: ModuleType, patcher: Patcher) -> None:
    lend_removed_names(module, patcher, "int")

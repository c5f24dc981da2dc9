"""Loads a checkpoint whose GPU is missing, because its pickled metrics remember that GPU."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import LOAD_MODEL, Lightning
from compatshim.kit.torch.loading import relocate_metrics, relocate_storages, relocating

from ..._base import LIGHTNING, base_model_in

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return

    def load(original: Any, cls: type[Any], /, *args: Any, **kwargs: Any) -> Any:
        """Moves tensors too. Lightning does so only from 2.1, and only on a machine with no GPU at all."""
        if issubclass(cls, base):
            with relocating(BUG):
                return original(cls, *args, **kwargs)
        return original(cls, *args, **kwargs)

    relocate_metrics(patcher)
    relocate_storages(patcher)
    Lightning(patcher, LIGHTNING).wrap(LOAD_MODEL, load)

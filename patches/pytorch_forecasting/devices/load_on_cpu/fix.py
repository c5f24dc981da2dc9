"""Loads a checkpoint whose GPU is missing, because its pickled metrics remember that GPU."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.lightning.adapter import LOAD_MODEL, Lightning
from compatshim.kit.torch.loading import load_relocating, relocate_metrics, relocate_storages

from ..._base import LIGHTNING, base_model_in


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return

    def load(original: Any, cls: type[Any], /, *args: Any, **kwargs: Any) -> Any:
        """Without map_location, Lightning copes with having no GPU only from 2.1, and never with too few."""
        if issubclass(cls, base):
            return load_relocating(original, cls, *args, **kwargs)
        return original(cls, *args, **kwargs)

    relocate_metrics(patcher)
    relocate_storages(patcher)
    Lightning(patcher, LIGHTNING).wrap(LOAD_MODEL, load)

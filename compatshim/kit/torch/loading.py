"""Loads what was saved on a GPU that this machine lacks. Imports torch only when called."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.torch.devices import gpu_count, is_missing

_relocating = ContextVar("relocating", default=False)


def stand_in(device: Any) -> str:
    """The device to use in place of a missing one."""
    chosen = "cuda:0" if gpu_count() else "cpu"
    logging.getLogger("compatshim").debug("%s is not available, so %s is used", device, chosen)
    return chosen


def relocate_storages(patcher: Patcher) -> None:
    """Within `relocating()`, tensors of a missing device load on its stand-in. Other loads are untouched."""
    import torch

    def restore(original: Any, storage: Any, location: Any) -> Any:
        return original(storage, stand_in(location) if _relocating.get() and is_missing(location) else location)

    patcher.wrap(torch.serialization, "default_restore_location", restore, expects=["location"])


def is_relocating() -> bool:
    """Whether this runs within `relocating()`."""
    return _relocating.get()


@contextmanager
def relocating() -> Iterator[None]:
    """Within this block, tensors of a missing device load on its stand-in. It needs `relocate_storages`."""
    with holding(_relocating, True):
        yield


def load_relocating(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    """A wrapper that runs a loader within `relocating()`."""
    with relocating():
        return original(*args, **kwargs)


def relocate_metrics(patcher: Patcher) -> None:
    """Unpickle a metric whose device is missing for the CPU. It remembers its device, whatever map_location says."""
    import torch
    import torchmetrics

    def set_state(original: Any, metric: Any, state: Any) -> None:
        original(metric, state)
        if is_missing(vars(metric).get("_device")):
            metric._device = torch.device("cpu")

    patcher.wrap(torchmetrics.Metric, "__setstate__", set_state)

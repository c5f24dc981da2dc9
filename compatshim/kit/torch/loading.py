"""Loads what was saved on a GPU that this machine lacks. Imports torch only when called."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.torch.devices import gpu_count, is_missing


class _Load:
    """One call of a loader. It counts as one strike, however many tensors and metrics it moves."""

    def __init__(self, bug: Bug | None) -> None:
        self.bug, self._has_struck = bug, False

    def strike(self, fallback: Bug | None = None) -> None:
        """Report the first missing device of this load."""
        if not self._has_struck and (bug := self.bug or fallback) is not None:
            self._has_struck = True
            bug.strikes()


_relocating: ContextVar[_Load | None] = ContextVar("relocating", default=None)


def stand_in(device: Any) -> str:
    """The device to use in place of a missing one."""
    chosen = "cuda:0" if gpu_count() else "cpu"
    logging.getLogger("compatshim").debug("%s is not available, so %s is used", device, chosen)
    return chosen


def relocate_storages(patcher: Patcher) -> None:
    """Within `relocating()`, tensors of a missing device load on its stand-in. Other loads are untouched."""
    import torch

    def restore(original: Any, storage: Any, location: Any) -> Any:
        if (load := _relocating.get()) is not None and is_missing(location):
            load.strike(patcher.bug)
            location = stand_in(location)
        return original(storage, location)

    patcher.wrap(torch.serialization, "default_restore_location", restore, expects=["location"])


def is_relocating() -> bool:
    """Whether this runs within `relocating()`."""
    return _relocating.get() is not None


def note_missing_device() -> None:
    """Within `relocating(bug)`, say that the load has met a missing device. That bug strikes, once for the load."""
    if (load := _relocating.get()) is not None:
        load.strike()


@contextmanager
def relocating(bug: Bug | None = None) -> Iterator[None]:
    """Within this block, tensors of a missing device load on its stand-in. It needs `relocate_storages`.

    bug: strikes once if any do. Without it, the strike goes to a patch that called `relocate_storages`.
    """
    outer = _relocating.get()
    with holding(_relocating, outer if outer is not None and outer.bug is bug else _Load(bug)):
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
            note_missing_device()
            metric._device = torch.device("cpu")

    patcher.wrap(torchmetrics.Metric, "__setstate__", set_state)

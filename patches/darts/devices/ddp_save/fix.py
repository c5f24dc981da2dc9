"""In a job with several processes, save() writes the model beside its path and then renames it into place.

Every rank writes, and when they share a path their writes mix. A rename leaves one rank's whole file. Each rank
still writes the path that it was given, and none waits for another, because save() may run on one rank alone.
"""

from __future__ import annotations

import builtins
import os
import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_saving_in_job = ContextVar("saving_in_job", default=False)


def _has_other_ranks() -> bool:
    distributed = sys.modules.get("torch.distributed")
    if distributed is not None and distributed.is_available() and distributed.is_initialized():
        return bool(distributed.get_world_size() > 1)
    return os.environ.get("WORLD_SIZE", "1") != "1"  # the script may have ended its process group


def _save(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_saving_in_job, _has_other_ranks()):
        return original(*args, **kwargs)


def _open(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
    """What darts' own modules call in place of the built-in `open`."""
    if _saving_in_job.get() and mode == "wb":
        BUG.strikes()
        target = os.path.realpath(file)  # a link stays a link
        is_replaceable = not os.path.exists(target) or (os.path.isfile(target) and os.access(target, os.W_OK))
        if is_replaceable:
            with suppress(OSError):  # such as a folder where only this one file may be written
                draft = os.path.join(os.path.dirname(target), f".saving-{uuid.uuid4().hex}")
                return _moved_when_closed(builtins.open(draft, "xb"), target)
    return builtins.open(file, mode, *args, **kwargs)


@contextmanager
def _moved_when_closed(draft: Any, target: str) -> Iterator[Any]:
    try:
        with draft:
            yield draft
        with suppress(OSError):
            shutil.copymode(target, draft.name)
        try:
            os.replace(draft.name, target)
        except OSError:  # a bucket mounted as a folder, or a file mounted into a container
            shutil.copyfile(draft.name, target)
    finally:
        with suppress(OSError):
            os.remove(draft.name)


def stage_pickles(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ForecastingModel"), "save", _save, expects=["path"])
    patcher.add(module, "open", _open)


def stage_torch_models(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "save", _save, expects=["path"])
    patcher.add(module, "open", _open)

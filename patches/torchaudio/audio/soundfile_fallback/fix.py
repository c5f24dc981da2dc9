"""Serves `load` and `save` with soundfile when torchcodec can't be loaded.

Since 2.9 torchaudio has no decoder of its own. Where torchcodec works, it is left to do the job.
"""

from __future__ import annotations

import functools
import importlib
import logging
import sys
from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during

from .._audio import reading, writing
from .._audio.errors import LoadOrSaveError, failing_with

BUG = Bug(__name__)

_in_load_or_save = ContextVar("in_load_or_save", default=False)


@functools.cache
def _loads(name: str) -> bool:
    try:
        importlib.import_module(name)
        # Later releases import without FFmpeg, and look for it when they are first used.
        getattr(sys.modules.get("torchcodec._internally_replaced_utils"), "load_core_libraries", lambda: None)()
    except Exception as error:  # without FFmpeg, torchcodec raises RuntimeError or OSError
        logging.getLogger("compatshim").info("soundfile stands in for %s, which can't be loaded: %s", name, error)
        return False
    return True


def _falling_back(module: ModuleType, needs: str, fallback: Callable[..., Any]) -> Callable[[Any], Any]:
    fallback = failing_with(LoadOrSaveError, "torchaudio.soundfile_fallback", fallback)

    def make(original: Any) -> Any:
        @functools.wraps(original, assigned=("__name__", "__qualname__", "__doc__"))
        def call(*args: Any, **kwargs: Any) -> Any:
            # Whoever calls this function directly has asked for torchcodec by name.
            if not _in_load_or_save.get() or _loads(needs):
                return original(*args, **kwargs)
            BUG.strikes()
            return fallback(*args, **kwargs)

        call.__module__ = module.__name__
        return call

    return make


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(module, "load_with_torchcodec", ["uri", "frame_offset", "num_frames", "normalize"])
    patcher.expect(module, "save_with_torchcodec", ["uri", "src", "sample_rate", "encoding", "bits_per_sample"])
    for name in ("load", "save"):
        patcher.wrap(module, name, flag_during(_in_load_or_save))
    # load and save look these globals up on each call, so a script's own replacement for one still wins.
    patcher.replace(module, "load_with_torchcodec", _falling_back(module, "torchcodec.decoders", reading.load))
    patcher.replace(module, "save_with_torchcodec", _falling_back(module, "torchcodec.encoders", writing.save))

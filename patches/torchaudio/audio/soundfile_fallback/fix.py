"""Serves `load` and `save` with soundfile when torchcodec can't be loaded.

Since 2.9 torchaudio has no decoder of its own. Where torchcodec works, it is left to do the job.
"""

from __future__ import annotations

import functools
import importlib
import logging
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._audio import reading, writing
from .._audio.errors import LoadOrSaveError, failing_with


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
            from_load_or_save = sys._getframe(1).f_globals is vars(module)
            return (fallback if from_load_or_save and not _loads(needs) else original)(*args, **kwargs)

        call.__module__ = module.__name__
        return call

    return make


def apply(module: ModuleType, patcher: Patcher) -> None:
    # load and save look these globals up on each call, so names imported before the patch get it too.
    patcher.expect(module, "load_with_torchcodec", ["uri", "frame_offset", "num_frames", "normalize"])
    patcher.expect(module, "save_with_torchcodec", ["uri", "src", "sample_rate", "encoding", "bits_per_sample"])
    patcher.replace(module, "load_with_torchcodec", _falling_back(module, "torchcodec.decoders", reading.load))
    patcher.replace(module, "save_with_torchcodec", _falling_back(module, "torchcodec.encoders", writing.save))

"""Errors that a script's own fallback still catches.

A script that runs unpatched may call `load`, `save` or `info`, catch the error that says it is missing, and turn to
another decoder. It must get there patched too, for a file that soundfile can't handle.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from compatshim.kit.refusal import refusal


class LoadOrSaveError(ImportError, RuntimeError, ValueError):
    """Unpatched, it is an ImportError without torchcodec, and a RuntimeError without FFmpeg."""


class InfoError(AttributeError, RuntimeError, ValueError):
    """Unpatched, `torchaudio.info` is an AttributeError."""


class Refused(RuntimeError):
    """soundfile would go on, with a wrong result. The text gives the cause and the way out."""


class Damaged(RuntimeError):
    """Part of the recording is lost. The text says how that shows."""


def failing_with(kind: type[Exception], patch_id: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except (RuntimeError, TypeError, ValueError) as error:
            text = f"{str(error).rstrip('.')}. (soundfile stands in for torchcodec here.)"
            raise kind(refusal(patch_id, text) if isinstance(error, Refused) else text) from error

    return call

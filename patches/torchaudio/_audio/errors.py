"""Errors that a script's own fallback still catches.

A script that runs unpatched may call `load`, `save` or `info`, catch the error that says it is missing, and turn to
another decoder. It must get there patched too, for a file that soundfile can't handle.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any


class LoadOrSaveError(ImportError, RuntimeError, ValueError):
    """Unpatched, it is an ImportError without torchcodec, and a RuntimeError without FFmpeg."""


class InfoError(AttributeError, RuntimeError, ValueError):
    """Unpatched, `torchaudio.info` is an AttributeError."""


def failing_with(kind: type[Exception]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            try:
                return function(*args, **kwargs)
            except (RuntimeError, TypeError, ValueError) as error:
                raise kind(f"{str(error).rstrip('.')}. (soundfile stands in for torchcodec here.)") from error

        return call

    return decorate

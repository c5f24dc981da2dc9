"""Warns, with the traceback, when training was cut short by an error that GluonTS caught.

`raise_training_error` raises every such error, unless the weights had diverged. The best checkpoint is then right.
"""

from __future__ import annotations

import traceback
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.warning import warn

from .._training_errors import on_swallowed_error

BUG = Bug(__name__)


def _describe(error: Exception, trainer: Any) -> str:
    """Keep only text. The error would keep its frames' memory alive, and memory may be what ran out."""
    return (
        f"training failed after {trainer.current_epoch} complete epoch(s), and GluonTS went back to the best "
        "checkpoint until then.\n" + "".join(traceback.format_exception(type(error), error, error.__traceback__))
    )


def _warn(message: str, output: Any) -> None:
    BUG.strikes()
    warn(message)


def apply(module: ModuleType, patcher: Patcher) -> None:
    on_swallowed_error(module, patcher, _describe, _warn)

"""Warns, with the traceback, when training was cut short by an error that GluonTS caught.

It doesn't raise, because the recovery is deliberate and a job may count on getting a model.
"""

from __future__ import annotations

import traceback
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.warning import warn

from .._training_errors import on_swallowed_error


def _describe(error: Exception, trainer: Any) -> str:
    """Text alone: the error itself would hold on to its frames' memory, which may be what ran out."""
    return (
        f"training failed after {trainer.current_epoch} complete epoch(s), and GluonTS returned the best checkpoint "
        'until then. To get the error instead: compatshim.apply(enable="gluonts.raise_training_error")\n'
        + "".join(traceback.format_exception(type(error), error, error.__traceback__))
    )


def apply(module: ModuleType, patcher: Patcher) -> None:
    on_swallowed_error(module, patcher, _describe, warn)

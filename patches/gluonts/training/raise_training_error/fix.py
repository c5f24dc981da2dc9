"""Raises the error that cut training short, which GluonTS catches once a checkpoint exists.

Weights that have become NaN stay so, and no later epoch could have been the best. That recovery is left alone.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

from .._training_errors import on_swallowed_error

BUG = Bug(__name__)

_NOTE = refusal(
    "gluonts.raise_training_error",
    "This error cut training short, and GluonTS would have returned an earlier checkpoint as if training had "
    "finished. Mend its cause, and train again or resume with ckpt_path.",
)


def _has_diverged(network: Any) -> bool:
    return not all(weight.isfinite().all() for weight in network.parameters())


def _keep(error: Exception, trainer: Any) -> tuple[Exception, bool]:
    try:
        return error, _has_diverged(trainer.lightning_module)
    except Exception:  # the device itself may have failed
        return error, False


def _raise(failure: tuple[Exception, bool], output: Any) -> None:
    error, diverged = failure
    if not diverged or _has_diverged(output.trained_net):
        BUG.strikes()
        vars(error).setdefault("__notes__", []).append(_NOTE)
        raise error


def apply(module: ModuleType, patcher: Patcher) -> None:
    on_swallowed_error(module, patcher, _keep, _raise)

"""Raises the error that cut training short, which GluonTS catches once a checkpoint exists."""

from __future__ import annotations

from types import ModuleType

from compatshim import Patcher

from .._training_errors import on_swallowed_error


def _raise(error: Exception) -> None:
    raise error


def apply(module: ModuleType, patcher: Patcher) -> None:
    on_swallowed_error(module, patcher, lambda error, trainer: error, _raise)

"""Recognising the Lightning modules that are built on GluonTS."""

from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import flag_during


def recogniser(estimator_module: ModuleType, patcher: Patcher) -> Callable[[type[Any]], bool]:
    """A test for a class: it is GluonTS's, or has its `@validated()` as Lag-Llama's does, or an estimator trains it."""
    is_training = ContextVar("is_training", default=False)
    patcher.wrap(patcher.expect(estimator_module, "PyTorchLightningEstimator"), "train_model", flag_during(is_training))
    return lambda cls: is_training.get() or descends_from(cls, "gluonts") or hasattr(cls.__init__, "Model")

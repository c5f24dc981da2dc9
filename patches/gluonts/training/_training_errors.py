"""Finding out that `train_model` caught an error from its trainer, and carried on from a checkpoint."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any, TypeVar

from compatshim import Patcher
from compatshim.kit.context import holding

from .._estimators import lightning_of

T = TypeVar("T")


def on_swallowed_error(
    module: ModuleType, patcher: Patcher, keep: Callable[[Exception, Any], T], act: Callable[[T, Any], None]
) -> None:
    """When the fit fails, call `keep(error, trainer)`. If `train_model` still returns, `act(that, its output)`."""
    # None where a fit is not GluonTS's own.
    failures: ContextVar[list[T] | None] = ContextVar("failures", default=None)

    def fit(original: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> Any:
        kept = failures.get()
        if kept is None:
            return original(trainer, *args, **kwargs)
        kept.clear()  # an estimator may run a fit of its own first, and GluonTS's is the last
        try:
            with holding(failures, None):
                return original(trainer, *args, **kwargs)
        except Exception as error:
            kept.append(keep(error, trainer))
            raise

    def train_model(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        kept: list[T] = []
        with holding(failures, kept):
            result = original(*args, **kwargs)
        if kept:
            act(kept.pop(), result)
        return result

    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", train_model)
    patcher.wrap(lightning_of(module).Trainer, "fit", fit)

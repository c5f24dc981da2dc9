"""What the GluonTS patches share: reaching every estimator, and steering where predictors are built."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher, PatchError

chosen_device: ContextVar[str | None] = ContextVar("chosen_device", default=None)
"""The device that the caller asked for, if any. It beats any default."""


def lightning_of(estimator_module: ModuleType) -> Any:
    """GluonTS 0.13 uses pytorch_lightning, and later releases use lightning.pytorch."""
    if not hasattr(estimator_module, "pl"):
        raise PatchError(f"expected {estimator_module.__name__} to import Lightning as pl")
    return estimator_module.pl


def for_each_estimator(module: ModuleType, patcher: Patcher, change: Callable[[type[Any]], None]) -> None:
    """Call `change` on the base estimator and on every subclass, now and as they are defined."""
    base = patcher.expect(module, "PyTorchLightningEstimator")

    def subclassed(original: Any, cls: type[Any], /, **kwargs: Any) -> None:
        original(cls, **kwargs)
        change(cls)

    waiting = [base]
    while waiting:
        cls = waiting.pop(0)
        change(cls)
        waiting += cls.__subclasses__()
    patcher.wrap(base, "__init_subclass__", subclassed)


def defines(cls: type[Any], name: str) -> bool:
    """Whether the method comes from `cls` or from a mix-in, rather than from an estimator above it."""
    home = next((ancestor for ancestor in cls.__mro__ if name in vars(ancestor)), None)
    return home is cls or (home is not None and not hasattr(home, "create_lightning_module"))


def _resolved(device: Any) -> tuple[str, int]:
    """Where a predictor lands that is given this device. It never starts CUDA."""
    cuda = sys.modules["torch"].cuda
    kind, _, index = str(device).partition(":")
    if device is None or kind == "auto":
        kind = "cuda" if cuda.is_available() else "cpu"
    if index.isdigit():
        return kind, int(index)
    return kind, cuda.current_device() if kind == "cuda" and cuda.is_initialized() else 0


def is_same_device(one: Any, other: Any) -> bool:
    """Whether predictors that are given these devices land in the same place. Either may be "auto" or "cuda"."""
    return _resolved(one) == _resolved(other)


def steer_predictors(patcher: Patcher, steer: Callable[[Any], str | None]) -> None:
    """Build each predictor on `steer(the device it was given)`, unless that is None."""
    predictor_class = patcher.expect(sys.modules["gluonts.torch.model.predictor"], "PyTorchPredictor")
    constructor = patcher.expect(predictor_class, "__init__", ["device"])
    position = list(inspect.signature(constructor).parameters).index("device") - 1

    def construct(original: Any, predictor: Any, /, *args: Any, **kwargs: Any) -> None:
        positional = len(args) > position
        device = steer(args[position] if positional else kwargs.get("device", "auto"))
        if device is not None and positional:
            args = (*args[:position], device, *args[position + 1 :])
        elif device is not None:
            kwargs["device"] = device
        original(predictor, *args, **kwargs)

    patcher.wrap(predictor_class, "__init__", construct)

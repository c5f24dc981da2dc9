from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._context import holding
from .staging import can_stage, staged

_publish: ContextVar[Callable[[], None] | None] = ContextVar("publish", default=None)


def _writes_one_file_at_once(trainer: Any) -> bool:
    """Sharded strategies write from every rank, and other plugins write later or elsewhere."""
    from pytorch_lightning.plugins.io import TorchCheckpointIO
    from pytorch_lightning.strategies import Strategy

    strategy = trainer.strategy
    return type(strategy).save_checkpoint is Strategy.save_checkpoint and isinstance(
        strategy.checkpoint_io, TorchCheckpointIO
    )


def _save_torch_model(original: Any, model: Any, /, path: Any = None, *args: Any, **kwargs: Any) -> Any:
    path = model._default_save_path() + ".pt" if path is None else os.fspath(path)
    trainer = model.trainer
    if trainer is not None and not trainer.is_global_zero:
        # The first rank's save() ends in this call, which waits for every rank. It writes nothing here.
        return trainer.save_checkpoint(path + ".ckpt", weights_only=kwargs.get("clean", bool(args and args[0])))
    if not can_stage(path) or (trainer is not None and not _writes_one_file_at_once(trainer)):
        return original(model, path, *args, **kwargs)
    with staged(path) as (draft, publish), holding(_publish, publish):
        return original(model, draft, *args, **kwargs)


def _barrier(original: Any, strategy: Any, /, *args: Any, **kwargs: Any) -> Any:
    """The other ranks may open the files as soon as this returns."""
    publish = _publish.get()
    if publish is not None and "save_checkpoint" in str(args or kwargs):
        publish()
    return original(strategy, *args, **kwargs)


def _save_pickle(original: Any, model: Any, /, path: Any = None, *args: Any, **kwargs: Any) -> Any:
    """Ensembles have no trainer to ask. Every rank writes, but each puts a whole file in place."""
    distributed = sys.modules.get("torch.distributed")
    in_job = distributed is not None and distributed.is_available() and distributed.is_initialized()
    if not (in_job and isinstance(path, (str, os.PathLike)) and can_stage(os.fspath(path))):
        return original(model, path, *args, **kwargs)
    with staged(os.fspath(path)) as (draft, _):
        return original(model, draft, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__.endswith(".forecasting_model"):
        patcher.wrap(patcher.expect(module, "ForecastingModel"), "save", _save_pickle, expects=["path"])
        return
    from pytorch_lightning.strategies import DDPStrategy

    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "save", _save_torch_model, expects=["path"])
    patcher.wrap(DDPStrategy, "barrier", _barrier)

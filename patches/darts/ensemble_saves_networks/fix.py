"""Saves each torch model of an ensemble beside the ensemble's own file, under the names that darts 0.31 uses.

A loaded network waits until its model is asked for a forecast, so a loaded ensemble that is fitted again still starts
from new weights.
"""

from __future__ import annotations

import hashlib
import os
import sys
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.warning import warn

from .._stand_in import stand_in

_WAITING: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
"""For each loaded member: its network, or a text that says why that could not be read."""


def _members(model: Any) -> dict[str, Any]:
    """An ensemble's fitted torch models, by the ending of their files' names."""
    is_ensemble = descends_from(type(model), "darts", "EnsembleModel")
    return {
        f".{type(member).__name__}_{index}.pt": member
        for index, member in enumerate(getattr(model, "forecasting_models", ()) if is_ensemble else ())
        if descends_from(type(member), "darts", "TorchForecastingModel") and member._fit_called
    }


def _digest(path: Any) -> str | None:
    """Ties a member's file to one save of the ensemble. A later save without the patch leaves that file behind."""
    if isinstance(path, (str, os.PathLike)) and os.path.isfile(path):
        with suppress(OSError):
            return hashlib.sha256(Path(path).read_bytes()).hexdigest()
    return None


def _is_in_job() -> bool:
    distributed = sys.modules["torch"].distributed
    return bool(distributed.is_available() and distributed.is_initialized())


def _save(original: Any, model: Any, /, path: Any = None, **kwargs: Any) -> Any:
    members = {ending: member for ending, member in _members(model).items() if member.trainer is not None}
    if not members or _is_in_job():  # a member's save waits for every rank, and this may run on one alone
        return original(model, path, **kwargs)
    if path is None:
        path = model._default_save_path() + ".pkl"
    result = original(model, path, **kwargs)
    if digest := _digest(path):
        for ending, member in members.items():
            file = os.fsdecode(path) + ending
            try:
                stand_in(member, _ensemble_digest=digest).save(file)
            except Exception as error:
                warn(f"The weights of the ensemble's {type(member).__name__} were not saved: {error}")
                with suppress(OSError):
                    os.remove(file)  # or it would vouch for an earlier save's weights
    return result


def _load(original: Any, /, path: Any) -> Any:
    model = original(path)
    members = _members(model)
    if members and (digest := _digest(path)):
        from compatshim.kit.torch.randomness import undisturbed

        for ending, member in members.items():
            file = os.fsdecode(path) + ending
            if os.path.isfile(file) and member.__hash__ is not None:
                try:
                    with undisturbed():
                        saved = member.load(file)
                    if getattr(saved, "_ensemble_digest", None) == digest:
                        _WAITING[member] = saved.model
                except Exception as error:
                    _WAITING[member] = f"The weights in {file} could not be loaded: {error}"
    return model


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = _WAITING.pop(model, None) if isinstance(model, Hashable) else None
    if found is not None and model.model is None:
        if isinstance(found, str):
            warn(found)
        else:
            model.model = found
    return original(model, *args, **kwargs)


def save_and_load(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "save", _save, expects=["path"])
    patcher.wrap(model, "load", _load, expects=["path"])


def attach_networks(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "predict_from_dataset", _predict)

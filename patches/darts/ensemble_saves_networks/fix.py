"""Keeps the networks of an ensemble's torch models, in a second pickle after the ensemble's own.

darts reads only the first, so the file loads as before without the patch. TorchForecastingModel.save is not used,
because it writes more files and waits for the other ranks."""

from __future__ import annotations

import os
import pickle
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from

_SEPARATOR = b"\nThe networks of this ensemble's torch models follow.\n"


def _torch_members(model: Any) -> list[Any]:
    """The fitted torch models of an ensemble, at any depth."""
    found = []
    if descends_from(type(model), "darts", "EnsembleModel"):
        for member in getattr(model, "forecasting_models", ()):
            is_torch = descends_from(type(member), "darts", "TorchForecastingModel")
            found += [member] if is_torch and member._fit_called else _torch_members(member)
    return found


def _save(original: Any, model: Any, /, path: Any = None, **kwargs: Any) -> Any:
    members = _torch_members(model)
    if members and path is None:
        path = model._default_save_path() + ".pkl"
    result = original(model, path, **kwargs)
    if members and isinstance(path, (str, os.PathLike)) and os.path.isfile(path):
        with suppress(Exception):  # a network that can't be pickled is left out, as it was
            networks = pickle.dumps([member.model for member in members])
            with open(path, "ab") as file:
                file.write(_SEPARATOR + networks)
    return result


def _load(original: Any, /, path: Any) -> Any:
    model = original(path)
    members = _torch_members(model)
    if members and isinstance(path, (str, os.PathLike)) and os.path.isfile(path):
        with suppress(Exception):  # the rest of the ensemble is still of use
            _, separator, networks = Path(path).read_bytes().rpartition(_SEPARATOR)
            for member, network in zip(members, pickle.loads(networks) if separator else ()):
                if member.model is None:
                    member.model = network
    return model


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "save", _save, expects=["path"])
    patcher.wrap(model, "load", _load, expects=["path"])

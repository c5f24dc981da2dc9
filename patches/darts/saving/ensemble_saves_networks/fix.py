"""Keeps the networks of an ensemble's torch models in its file, and beside it under the names that darts 0.31 uses.

A network's bytes are pickled as the attribute `model`, which darts resets on load, so unpatched darts ignores them.
A loaded network is attached to its model only at the first forecast, so a loaded ensemble that is fitted again still
starts from new weights.
"""

from __future__ import annotations

import hashlib
import io
import os
import sys
from collections.abc import Hashable, Iterator
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding
from compatshim.kit.refusal import refusal
from compatshim.kit.stand_in import stand_in
from compatshim.kit.warning import warn

BUG = Bug(__name__)
_ID = "darts.ensemble_saves_networks"
_WAITING: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
"""For each loaded member: its network, that network's bytes, or a text that says why there is none."""
_SAVING: ContextVar[dict[int, bytes] | None] = ContextVar("networks", default=None)
"""While an ensemble is pickled: the networks' bytes, by the id of their model."""


def _members(model: Any) -> Iterator[tuple[str | None, Any]]:
    """An ensemble's fitted torch models and the endings of their files' names. Those of an inner ensemble have none."""
    is_ensemble = descends_from(type(model), "darts", "EnsembleModel")
    for index, member in enumerate(getattr(model, "forecasting_models", ()) if is_ensemble else ()):
        if descends_from(type(member), "darts", "TorchForecastingModel") and member._fit_called:
            yield f".{type(member).__name__}_{index}.pt", member
        yield from ((None, inner) for _, inner in _members(member))


def _waiting(member: Any) -> Any:
    return _WAITING.get(member) if isinstance(member, Hashable) else None


def _digest(path: Any) -> str | None:
    """Ties a member's file to one save of the ensemble. A later save without the patch leaves that file behind."""
    if isinstance(path, (str, os.PathLike)) and os.path.isfile(path):
        with suppress(OSError):
            return hashlib.sha256(Path(path).read_bytes()).hexdigest()
    return None


def _is_in_job() -> bool:
    distributed = sys.modules["torch"].distributed
    return bool(distributed.is_available() and distributed.is_initialized())


def _as_bytes(member: Any) -> bytes | None:
    network = _waiting(member) if member.model is None else member.model
    if network is None or isinstance(network, (str, bytes)):
        return network if isinstance(network, bytes) else None
    sys.modules["torch"].save(network, file := io.BytesIO())
    return file.getvalue()


def _save_beside(member: Any, file: str, digest: str) -> Exception | None:
    try:
        stand_in(member, _ensemble_digest=digest).save(file)
    except Exception as error:
        with suppress(OSError):
            os.remove(file)  # an older file must not be taken for this save's
        return error
    return None


def _save(original: Any, model: Any, /, path: Any = None, **kwargs: Any) -> Any:
    members = list(_members(model))
    if not members:
        return original(model, path, **kwargs)
    if path is None:
        path = model._default_save_path() + ".pkl"
    networks, unsaved = {}, {}
    for _, member in members:
        try:
            if data := _as_bytes(member):
                networks[id(member)] = data
        except Exception as error:
            unsaved[id(member)] = error
    with holding(_SAVING, networks):
        result = original(model, path, **kwargs)
    digest = None if _is_in_job() else _digest(path)  # a member's save waits for every rank, and this may run on one
    for ending, member in members:
        name, failure = type(member).__name__, unsaved.get(id(member))
        if digest and ending and member.trainer is not None:
            file = os.fsdecode(path) + ending
            if (beside := _save_beside(member, file, digest)) is None:
                continue
            if failure is None:
                warn(f"{file}, which only darts 0.31 and later need, was not saved: {beside}")
        if failure is not None:
            BUG.strikes()
            message = (
                f"The weights of the ensemble's {name} can't be saved: {failure}. "
                "Define its network, loss and metrics at the top of a module, so that they can be pickled."
            )
            raise ValueError(refusal(_ID, message)) from failure
    return result


def _getstate(original: Any, model: Any, /) -> Any:
    state, data = original(model), (_SAVING.get() or {}).get(id(model))
    return {**state, "model": data} if data else state


def _setstate(original: Any, model: Any, state: Any, /) -> None:
    data = state.get("model")
    original(model, state)
    if isinstance(data, bytes) and isinstance(model, Hashable):
        _WAITING[model] = data


def _read_beside(member: Any, path: Any, ending: str | None) -> Any:
    from compatshim.kit.torch.randomness import undisturbed

    if ending and (digest := _digest(path)) and os.path.isfile(file := os.fsdecode(path) + ending):
        try:
            with undisturbed():
                saved = member.load(file)
        except Exception as error:
            return f"{file} could not be loaded: {error}"
        if getattr(saved, "_ensemble_digest", None) == digest and saved.model is not None:
            return saved.model
    return "they are neither in the ensemble's file nor beside it"


def _load(original: Any, /, path: Any) -> Any:
    model = original(path)
    for ending, member in _members(model):
        if isinstance(member, Hashable) and member not in _WAITING:
            _WAITING[member] = _read_beside(member, path, ending)
    return model


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if (found := _waiting(model)) is not None:
        if model.model is None and model._fit_called:
            BUG.strikes()
            if isinstance(found, str):
                message = (
                    f"The loaded ensemble's {type(model).__name__} has no weights: {found}. "
                    "Fit the ensemble again, and save it with this patch on."
                )
                raise ValueError(refusal(_ID, message))
            if isinstance(found, bytes):  # from a file that has been unpickled in full already
                found = sys.modules["torch"].load(io.BytesIO(found), map_location="cpu", weights_only=False)
            model.model = found
        _WAITING.pop(model, None)
    return original(model, *args, **kwargs)


def save_and_load(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "save", _save, expects=["path"])
    patcher.wrap(model, "load", _load, expects=["path"])


def attach_networks(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TorchForecastingModel")
    patcher.wrap(model, "__getstate__", _getstate)
    patcher.wrap(model, "__setstate__", _setstate)
    patcher.wrap(model, "predict_from_dataset", _predict)

"""Keeps a module's arguments in its checkpoints, under a key that Lightning ignores.

GluonTS's own encoding is not used: decoding it can call far more than a file read with weights_only=True should.
"""

from __future__ import annotations

import inspect
from contextlib import suppress
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding
from compatshim.kit.lightning import adapter
from compatshim.kit.refusal import refusal

from ..._estimators import lightning_of

BUG = Bug(__name__)
_ID = "gluonts.checkpoint_without_hyperparameters"
_KEY, _LIGHTNINGS_KEY, _CLASS = "gluonts_init_arguments", "hyper_parameters", "__output_class__"
_lacks_arguments = ContextVar("lacks_arguments", default=False)


def _name(cls: type[Any]) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def _arguments_of(value: Any) -> Any:
    if not hasattr(type(value).__init__, "Model"):  # without `@validated()`, it has only a parent's arguments
        raise TypeError(_name(type(value)))
    return _plain(dict(value.__init_args__))


def _plain(value: Any) -> Any:
    if isinstance(value, (np.number, np.bool_)):
        value = value.item()
    if value is None or type(value) in (bool, int, float, str):
        return value
    if type(value) in (list, tuple):
        return type(value)(map(_plain, value))
    if type(value) is dict:
        return {_plain(key): _plain(item) for key, item in value.items()}
    if descends_from(type(value), "gluonts.torch", "Output"):
        return {_CLASS: _name(type(value)), "arguments": _arguments_of(value)}
    raise TypeError(_name(type(value)))


def _output_class(name: str) -> Any:
    from gluonts.torch.distributions import Output

    waiting = [Output]
    while waiting:
        if _name(cls := waiting.pop()) == name:  # the newest first, for a class that a notebook has defined again
            return cls
        waiting += cls.__subclasses__()
    message = f"This checkpoint needs the distribution output {name}. Import that class first, or pass model_kwargs."
    raise ValueError(refusal(_ID, message))


def _built(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_built, value))
    if type(value) is not dict:
        return value
    if _CLASS in value:
        return _output_class(value[_CLASS])(**_built(value["arguments"]))
    return {key: _built(item) for key, item in value.items()}


def _build_checkpoint(original: Any, connector: Any, /, *args: Any, **kwargs: Any) -> Any:
    checkpoint, network = original(connector, *args, **kwargs), connector.trainer.lightning_module
    if descends_from(type(network), "gluonts") and _LIGHTNINGS_KEY not in checkpoint:
        with suppress(Exception):  # the script may never load it in this way
            checkpoint[_KEY] = _arguments_of(network)
    return checkpoint


def _load(original: Any, /, cls: type[Any], *args: Any, **kwargs: Any) -> Any:
    is_lacking = descends_from(cls, "gluonts") and "model_kwargs" not in kwargs
    if is_lacking:
        parameter = inspect.signature(cls.__init__).parameters.get("model_kwargs")
        settings_file = args[2] if len(args) > 2 else kwargs.get("hparams_file")
        is_lacking = parameter is not None and parameter.default is parameter.empty and settings_file is None
    with holding(_lacks_arguments, is_lacking):
        return original(cls, *args, **kwargs)


def _read(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    checkpoint = original(*args, **kwargs)
    if not _lacks_arguments.get() or _LIGHTNINGS_KEY in checkpoint:
        return checkpoint
    BUG.strikes()
    if _KEY not in checkpoint:
        message = (
            "This checkpoint lacks the arguments of its module, which GluonTS no longer saves. Pass model_kwargs, or "
            "load the file's state_dict into estimator.create_lightning_module()."
        )
        raise ValueError(refusal(_ID, message))
    return {**checkpoint, _LIGHTNINGS_KEY: _built(checkpoint[_KEY])}


def apply(module: ModuleType, patcher: Patcher) -> None:
    lightning = adapter.Lightning(patcher, lightning_of(module).__name__)
    lightning.wrap(adapter.BUILD_CHECKPOINT, _build_checkpoint)
    lightning.wrap(adapter.LOAD_MODEL, _load)
    lightning.wrap(adapter.READ_FOR_MODEL, _read)

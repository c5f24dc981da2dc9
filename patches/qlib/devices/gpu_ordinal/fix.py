"""Checks the `GPU` argument of each of Qlib's torch models before the model sees it.

They put it into "cuda:N" unchecked, so a config written for another machine fails.
"""

from __future__ import annotations

import inspect
from numbers import Real
from types import ModuleType
from typing import Any

import torch
from qlib.model.base import Model

from compatshim import Bug, Patcher

from . import adarnn
from .choice import choose

BUG = Bug(__name__)


def _was_unusable(asked: Any, index: Any) -> bool:
    """Whether `choose` replaced a value that Qlib fails on: one that is no number, or the index of a missing GPU."""
    return index is not asked and (not isinstance(asked, Real) or int(float(asked)) > max(index, 0))


def _guard(model_class: type[Any], patcher: Patcher) -> None:
    name = model_class.__name__
    position = list(inspect.signature(model_class.__init__).parameters).index("GPU") - 1

    def construct(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> None:
        positional = len(args) > position
        asked = args[position] if positional else kwargs.get("GPU", 0)
        index = choose(asked, name, name == "DNNModelPytorch")
        # TCTS would build "cuda:-1". It allocates nothing until fit(), so its device can be set afterwards.
        tcts_on_cpu = name == "TCTS" and isinstance(index, int) and index < 0 and torch.cuda.is_available()
        if tcts_on_cpu or _was_unusable(asked, index) or (name == "ADARNN" and adarnn.goes_wrong_on(index)):
            BUG.strikes()
        passed = 0 if tcts_on_cpu else index
        if positional:
            args = (*args[:position], passed, *args[position + 1 :])
        elif "GPU" in kwargs:
            kwargs["GPU"] = passed
        original(model, *args, **kwargs)
        if tcts_on_cpu:
            model.device, model.use_gpu = torch.device("cpu"), False
        elif name == "ADARNN":
            model.model.device = model.device

    patcher.wrap(model_class, "__init__", construct)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for value in list(vars(module).values()):
        defined_here = isinstance(value, type) and value.__module__ == module.__name__
        if defined_here and issubclass(value, Model) and "GPU" in inspect.signature(value.__init__).parameters:
            _guard(value, patcher)


def mend_adarnn(module: ModuleType, patcher: Patcher) -> None:
    adarnn.mend(module, patcher)

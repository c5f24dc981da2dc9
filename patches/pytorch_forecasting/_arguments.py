"""Corrects what `from_dataset` tells a model about its columns.

A model finds its columns by name, and its checkpoint holds these arguments. So the dataset stays as it is, and a saved
model computes the same with and without compatshim.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.lightning.adapter import Lightning
from compatshim.kit.marks import Mark

from ._base import LIGHTNING, base_model_in, is_forecaster, setting
from ._old_weights import load_into_uncorrected, remember_uncorrected

Arguments = dict[str, Any]
Correction = Callable[[type[Any], Any, Arguments], Arguments]
"""Takes a model's class, the dataset and the constructor's arguments, and returns the arguments to replace."""
ENCODER, DECODER = "time_varying_categoricals_encoder", "time_varying_categoricals_decoder"


def correct(
    module: ModuleType,
    patcher: Patcher,
    correction: Correction,
    keeps_old_models: bool = False,
    needs: str = "lagged_variables",
) -> None:
    """Apply the correction wherever a model is built from a dataset whose attribute `needs` is not empty.

    `keeps_old_models` is for a silent bug, with which models were trained.
    """

    def from_dataset(original: Any, cls: type[Any], /, dataset: Any, **arguments: Any) -> Any:
        changes = correction(cls, dataset, arguments) if getattr(dataset, needs, None) else {}
        if not changes:
            return original(cls, dataset, **arguments)
        patcher.bug.strikes()
        model = original(cls, dataset, **{**arguments, **changes})
        if keeps_old_models:
            remember_uncorrected(model, patcher.bug.patch_id, partial(original, cls, dataset, **arguments))
        return model

    def received(loop: Any, loaders: Any) -> None:
        model, dataset = loop.trainer.lightning_module, getattr(loaders, "dataset", None)
        may_have_bug = is_forecaster(model) and getattr(dataset, needs, None)
        if may_have_bug and correction(type(model), dataset, _as_from_dataset(model, dataset)):
            Mark(patcher.bug.patch_id).warn_trained_with_bug()

    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "from_dataset", from_dataset, expects=["dataset"])
        if keeps_old_models:
            patcher.wrap(base, "_load_from_state_dict", load_into_uncorrected)
            Lightning(patcher, LIGHTNING).watch_loaders("prediction", received=received)


def _as_from_dataset(model: Any, dataset: Any) -> Arguments:
    """The model's arguments, with the dataset's own lists where they are equal, as `from_dataset` gives them."""
    own = {f"time_varying_{kind}_decoder": columns(dataset, f"known_{kind}") for kind in ("reals", "categoricals")}
    return {**model.hparams, **{name: each for name, each in own.items() if model.hparams.get(name) == each}}


def is_one_of(cls: type[Any], *names: str) -> bool:
    return descends_from(cls, "pytorch_forecasting", *names)


def columns(dataset: Any, kind: str) -> Any:
    """The dataset's own list, such as that of "known_reals". It is private from 1.2 on."""
    return setting(dataset, f"time_varying_{kind}") or []

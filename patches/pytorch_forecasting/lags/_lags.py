"""Corrects what `from_dataset` tells a model about lagged columns.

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
from compatshim.kit.refusal import refusal

from .._base import LIGHTNING, base_model_in, is_forecaster, setting
from ._old_weights import load_into_uncorrected, remember_uncorrected

Arguments = dict[str, Any]
Correction = Callable[[type[Any], Any, Arguments], Arguments]
"""Takes a model's class, the dataset and the constructor's arguments, and returns the arguments to replace."""
ENCODER, DECODER = "time_varying_categoricals_encoder", "time_varying_categoricals_decoder"


def correct(
    module: ModuleType,
    patcher: Patcher,
    correction: Correction,
    check: Callable[[Any, Arguments, Arguments], None] | None = None,
    keeps_old_models: bool = False,
) -> None:
    """Apply the correction wherever a model is built from a dataset.

    `check(dataset, arguments, changes)` may refuse a correction. `keeps_old_models` is for a silent bug, with which
    models were trained.
    """

    def from_dataset(original: Any, cls: type[Any], /, dataset: Any, **arguments: Any) -> Any:
        changes = correction(cls, dataset, arguments) if getattr(dataset, "lagged_variables", None) else {}
        if not changes:
            return original(cls, dataset, **arguments)
        patcher.bug.strikes()
        if check is not None:
            check(dataset, arguments, changes)
        model = original(cls, dataset, **{**arguments, **changes})
        if keeps_old_models:
            remember_uncorrected(model, patcher.bug.patch_id, partial(original, cls, dataset, **arguments))
        return model

    def received(loop: Any, loaders: Any) -> None:
        model, dataset = loop.trainer.lightning_module, getattr(loaders, "dataset", None)
        has_lags = is_forecaster(model) and getattr(dataset, "lagged_variables", None)
        if has_lags and correction(type(model), dataset, _as_from_dataset(model, dataset)):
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


def refuse_gaps(patch_id: str, lag: str, groups: Any, times: Any) -> None:
    """The library lags by rows, so a lag that crosses missing steps holds the value of another time."""
    if ((times[1:] - times[:-1] > 1) & (groups[1:] == groups[:-1]).all(1)).any():
        message = (
            f"{lag} would hold values from the wrong times, because lags count rows and a series has missing steps. "
            "Add rows for those steps, or make the lagged column yourself and leave it out of lags."
        )
        raise ValueError(refusal(patch_id, message))


def without_leaks(dataset: Any, arguments: Arguments, lagged: list[str]) -> Arguments:
    """Hide from the decoder each of `lagged` that the dataset lists as both known and unknown, as up to 1.2."""
    both = {*columns(dataset, "known_categoricals")} & {*columns(dataset, "unknown_categoricals")}
    leaks = both.intersection(lagged, arguments.get(DECODER) or ())
    if not leaks:
        return {}
    return {
        ENCODER: list(dict.fromkeys(arguments[ENCODER][::-1]))[::-1],  # once, among the unknown ones
        DECODER: [name for name in arguments[DECODER] if name not in leaks],
    }


def with_embeddings(dataset: Any, arguments: Arguments) -> Arguments:
    """Give each lagged categorical in the model's inputs that has no embedding one like that of its source."""
    sizes, used = (
        arguments.get("embedding_sizes") or {},
        [*(arguments.get(ENCODER) or ()), *(arguments.get(DECODER) or ())],
    )
    sources = {
        name: source
        for name, source in dataset.lagged_variables.items()
        if name in used and name not in sizes and source in sizes
    }
    if not sources:
        return {}
    labels, padded = arguments.get("embedding_labels") or {}, arguments.get("embedding_paddings") or []
    return {
        "embedding_sizes": {**sizes, **{name: sizes[source] for name, source in sources.items()}},
        "embedding_labels": {
            **labels,
            **{name: labels[source] for name, source in sources.items() if source in labels},
        },
        "embedding_paddings": [*padded, *(name for name, source in sources.items() if source in padded)],
        **without_leaks(dataset, arguments, list(sources)),
    }

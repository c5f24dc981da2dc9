"""Keeps a model and its datasets in agreement about a fix that changes the model's inputs.

Such a fix marks a dataset's transformers, and a model reuses those for the datasets that it builds itself. But a script
may build a dataset anew for an old model, or load old weights into a new one. So the weights have a record too, and a
Trainer gives a model that has none the dataset as it would be with the bug.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.lightning.adapter import Lightning
from compatshim.kit.marks import NEEDS, Mark, block
from compatshim.kit.refusal import refusal
from compatshim.kit.stand_in import stand_in
from compatshim.needs import without_needs

from .._base import LIGHTNING, base_model_in, is_forecaster


class InputFix(NamedTuple):
    """What a fix can say about a dataset."""

    mark: Mark
    is_needed: Callable[[Any], bool]
    """Whether its parameters would give other values without the patch."""
    has_bug: Callable[[Any], bool]
    """Whether its transformers were fitted without the patch, and the bug shows in its values."""
    with_bug: Callable[[Any], Any]
    """A twin that has upstream's values, or the dataset itself if those are the same."""
    missed: Callable[[Any], bool] = lambda model: False
    """Whether a model's own parameters show that the bug missed its training, though its weights have no record."""


def is_normalizer(transformer: Any, name: str = "TorchNormalizer") -> bool:
    return descends_from(type(transformer), "pytorch_forecasting", name)


def scalers_name(dataset: Any) -> str:
    return "_scalers" if "_scalers" in vars(dataset) else "scalers"  # private from 1.2 on


def _is_dataset(source: Any) -> bool:
    return descends_from(type(source), "pytorch_forecasting", "TimeSeriesDataSet")


def converted(source: Any, convert: Callable[[Any], Any]) -> Any:
    """A twin of whatever Lightning accepts as loaders, with each of the library's datasets converted."""
    if _is_dataset(source):
        return convert(source)
    if isinstance(source, (list, tuple, Mapping)):
        old = list(source.values() if isinstance(source, Mapping) else source)
        new = [converted(each, convert) for each in old]
        if all(one is other for one, other in zip(old, new)):
            return source
        return dict(zip(source, new)) if isinstance(source, Mapping) else new
    for name in ("dataset", "datasets"):
        inner = getattr(source, "__dict__", {}).get(name)
        if inner is not None and (twin := converted(inner, convert)) is not inner:
            return stand_in(source, **{name: twin}, _iterator=None)  # persistent workers hold the first dataset
    return source


def _for_model(fix: InputFix, model: Any, is_training: bool, dataset: Any) -> Any:
    mark = fix.mark
    if fix.has_bug(dataset) and mark.is_on(model):
        message = (
            f"This model was trained with the patch {mark.patch_id}, and this dataset was made without it. Build the "
            "dataset again, or use TimeSeriesDataSet.from_parameters with the model's dataset_parameters."
        )
        raise ValueError(refusal(mark.patch_id, message))
    if is_training and fix.has_bug(dataset):
        mark.take_off(model)
    if mark.was_fitted_with(model) or fix.missed(model):
        if is_training and fix.is_needed(dataset):
            mark.require(model)
        return dataset
    twin = fix.with_bug(dataset)
    if twin is not dataset or fix.has_bug(dataset):
        mark.warn_trained_with_bug()
    return twin


def _save_checkpoint(original: Any, model: Any, /, checkpoint: Any) -> None:
    """Its weights say what they need, as plain data. The rest must add no name that `weights_only` would refuse."""
    original(model, checkpoint)
    if not any(key.startswith(NEEDS) for key in checkpoint.get("state_dict", ())):
        return
    for holder in (checkpoint, *(each for each in list(checkpoint.values()) if isinstance(each, dict))):
        for name in {"dataset_parameters", "output_transformer"}.intersection(holder):
            holder[name] = without_needs(holder[name])


def keep_in_agreement(module: ModuleType, patcher: Patcher, fix: InputFix) -> None:
    """Apply it to the module of BaseModel."""

    def build(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> None:
        original(model, *args, **kwargs)
        fix.mark.record_fit(model)

    def from_dataset(original: Any, cls: type[Any], /, dataset: Any, **arguments: Any) -> Any:
        model = original(cls, dataset, **arguments)
        if _is_dataset(dataset):
            _for_model(fix, model, True, dataset)
        return model

    def received(is_training: bool, loop: Any, loaders: Any) -> Any:
        model = loop.trainer.lightning_module
        return converted(loaders, partial(_for_model, fix, model, is_training)) if is_forecaster(model) else loaders

    if (base := base_model_in(module, patcher)) is None:
        return
    patcher.wrap(base, "__init__", build)
    patcher.wrap(base, "from_dataset", from_dataset, expects=["dataset"])
    patcher.wrap(base, "on_save_checkpoint", _save_checkpoint, expects=["checkpoint"])
    fix.mark.follow_weights(patcher, base)
    fix.mark.after_revert(patcher, base, partial(block, uses=["forward"]))
    for loop in ("fit", "evaluation", "prediction"):
        Lightning(patcher, LIGHTNING).watch_loaders(loop, received=partial(received, loop == "fit"))

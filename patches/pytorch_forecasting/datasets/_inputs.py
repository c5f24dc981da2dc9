"""Keeps a model and its datasets in agreement about a fix that changes the model's inputs.

Such a fix marks a dataset's transformers, and a model reuses those for the datasets that it builds itself. But a script
may build a dataset anew for an old model, or load old weights into a new one. So the weights have a record too, and a
Trainer gives a model that has none the dataset as it would be with the bug.
"""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.lightning.adapter import Lightning, with_dataset, with_loaders
from compatshim.kit.marks import Mark, block
from compatshim.kit.refusal import refusal
from compatshim.kit.stand_in import stand_in
from compatshim.needs import without_needs

from .._base import LIGHTNING, base_model_in, is_forecaster


def unmarked(mark: Mark, transformer: Any) -> Any:
    """A twin that has the bug, of a transformer that needs the patch. Any other is returned as it is."""
    if not mark.is_needed_by(transformer):
        return transformer
    mark.take_off(twin := stand_in(transformer))
    return twin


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
    transformer_with_bug: Callable[[Mark, Any], Any] = unmarked


def is_normalizer(transformer: Any, name: str = "TorchNormalizer") -> bool:
    return descends_from(type(transformer), "pytorch_forecasting", name)


def is_fitted(transformer: Any) -> bool:
    return any(name.endswith("_") and not name.startswith("__") for name in getattr(transformer, "__dict__", ()))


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
    attributes = getattr(source, "__dict__", {})
    if type(source).__name__ == "CombinedLoader":
        loaders = converted(source.iterables, convert)
        return source if loaders is source.iterables else with_loaders(source, loaders)
    for name in ("dataset", "datasets"):
        if name in attributes and (twin := converted(attributes[name], convert)) is not attributes[name]:
            return with_dataset(source, twin) if name == "dataset" else stand_in(source, datasets=twin)
    return source


def transformers_of(parameters: Any) -> list[Any]:
    """Those in a dataset's parameters."""
    target = parameters.get("target_normalizer")
    others = (each for name in ("scalers", "categorical_encoders") for each in (parameters.get(name) or {}).values())
    found = [*getattr(target, "__dict__", {}).get("normalizers", [target]), *others]
    return [each for each in found if hasattr(each, "__dict__")]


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


def _replace_transformers(checkpoint: Any, change: Callable[[Any], Any]) -> None:
    for holder in (checkpoint, *(each for each in list(checkpoint.values()) if isinstance(each, dict))):
        for name in {"dataset_parameters", "output_transformer"}.intersection(holder):
            holder[name] = change(holder[name])


def _mend_checkpoint(fix: InputFix, model: Any, checkpoint: Any) -> None:
    if fix.mark.is_on(model):
        # Its weights say what they need, as plain data. The rest must add no name that `weights_only` would refuse.
        _replace_transformers(checkpoint, without_needs)
    elif not fix.mark.was_fitted_with(model):  # old weights, perhaps in a model that was built with the fix
        _replace_transformers(checkpoint, partial(_with_old_transformers, fix))


def _with_old_transformers(fix: InputFix, value: Any) -> Any:
    found = transformers_of(value if isinstance(value, dict) else {"target_normalizer": value})
    twins = {id(each): twin for each in found if (twin := fix.transformer_with_bug(fix.mark, each)) is not each}
    return copy.deepcopy(value, twins) if twins else value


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

    def save_checkpoint(original: Any, model: Any, /, checkpoint: Any) -> None:
        original(model, checkpoint)
        _mend_checkpoint(fix, model, checkpoint)

    def received(is_training: bool, loop: Any, loaders: Any) -> Any:
        model = loop.trainer.lightning_module
        return converted(loaders, partial(_for_model, fix, model, is_training)) if is_forecaster(model) else loaders

    if (base := base_model_in(module, patcher)) is None:
        return
    patcher.wrap(base, "__init__", build)
    patcher.wrap(base, "from_dataset", from_dataset, expects=["dataset"])
    patcher.wrap(base, "on_save_checkpoint", save_checkpoint, expects=["checkpoint"])
    fix.mark.follow_weights(patcher, base)
    fix.mark.after_revert(patcher, base, partial(block, uses=["forward"]))
    for loop in ("fit", "evaluation", "prediction"):
        Lightning(patcher, LIGHTNING).watch_loaders(loop, received=partial(received, loop == "fit"))

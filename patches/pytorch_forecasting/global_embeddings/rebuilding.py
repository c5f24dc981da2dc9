"""Gives a model new labels and scales, inside the same object."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from pytorch_forecasting.utils import get_embedding_size

from . import origin
from .fitted import Fitted, of_model
from .layers import ADVICE, reshape
from .vocabulary import Vocabulary


def embedded(model: Any, fitted: Fitted) -> dict[str, str]:
    """The encoder behind each of the model's embedding tables."""
    sizes = model.hparams.get("embedding_sizes")
    return {name: fitted.encoder_name(name) for name in sizes} if isinstance(sizes, Mapping) else {}


def closed_encoders(model: Any, fitted: Fitted) -> set[str]:
    """Encoders whose codes the weights depend on."""
    return {*embedded(model, fitted).values(), *fitted.categorical_targets()}


def fixed_encoders(model: Any, fitted: Fitted) -> set[str]:
    """Closed encoders whose labels can't change: they were given, or their weights were trained or loaded."""
    built, closed, tensors = origin.origin_of(model), closed_encoders(model, fitted), origin.tensors_of(model)
    if built is None:
        return closed

    def is_untouched(encoder: str) -> bool:
        ends = tuple(f".embeddings.{name}.weight" for name, used in embedded(model, fitted).items() if used == encoder)
        names = [name for name in tensors if name.endswith(ends)] or list(tensors)
        return all(origin.is_untouched(model, name, tensors[name]) for name in names)

    return {name for name in closed if name in built["fixed_labels"] or not is_untouched(name)}


def check_rows(name: str, size: Any, vocabulary: Vocabulary) -> None:
    rows = size if isinstance(size, int) else size[0]
    if rows < vocabulary.size:
        raise ValueError(
            f"embedding_sizes gives {name!r} {rows} rows, but it has {vocabulary.size} categories in all. "
            f"Give it at least {vocabulary.size} rows, or leave embedding_sizes out."
        )


def default_size(vocabulary: Vocabulary) -> tuple[int, int]:
    return vocabulary.size, get_embedding_size(vocabulary.size)


def resized_output(output_size: Any, old: Fitted, new: Fitted) -> Any:
    """A categorical target has one output for each class."""
    before, after = old.vocabularies(), new.vocabularies()
    sizes = list(output_size) if isinstance(output_size, (list, tuple)) else [output_size]
    for index, name in enumerate(new.targets[: len(sizes)]):
        if name in new.categorical_targets() and name in before and sizes[index] == before[name].size:
            sizes[index] = after[name].size
    return sizes if isinstance(output_size, (list, tuple)) else sizes[0]


def adopt(model: Any, new: Fitted, fixed: Collection[str] = (), overwriting: bool = False) -> None:
    """Switch `model` to `new`. On an error it is left as it was.

    fixed: encoders whose labels must not change.
    overwriting: other weights are about to be loaded, so the present ones need no protection.
    """
    old, built = of_model(model), origin.origin_of(model)
    assert old is not None
    before, after = old.vocabularies(), new.vocabularies()
    changed = {name for name in closed_encoders(model, old) if name in after and before.get(name) != after[name]}
    parameters = new.as_parameters()
    updates: dict[str, Any] = {"dataset_parameters": parameters}
    if type(model.output_transformer) is type(old.parameters["target_normalizer"]):
        updates["output_transformer"] = parameters["target_normalizer"]
    if changed:
        for name in sorted(changed):
            if built is None:
                raise ValueError(
                    f"The ranks' models have different labels for {name!r}, and can't be rebuilt: they were loaded "
                    f"from different checkpoints, or made before compatshim was applied. {ADVICE}"
                )
            if name in fixed:
                raise ValueError(
                    f"The ranks' models have different labels for {name!r}, and weights that were trained or "
                    f"loaded, or labels fixed by global_categories. These are never replaced. {ADVICE}"
                )
        assert built is not None
        updates.update(_new_arguments(model, built, old, new, changed))
    if built is not None:
        arguments = {name: updates.get(name, value) for name, value in built["arguments"].items()}
        if changed:
            reshape(model, built["arguments"], arguments, sorted(changed), overwriting)
        origin.update(model, arguments=arguments)
    for name, value in updates.items():
        for store in (model.hparams, model._hparams_initial):
            if name in store:
                store[name] = value
        if name in vars(model) and name != "output_size":
            setattr(model, name, value)


def _new_arguments(model: Any, built: dict[str, Any], old: Fitted, new: Fitted, changed: set[str]) -> dict[str, Any]:
    arguments, vocabularies = built["arguments"], new.vocabularies()
    updates: dict[str, Any] = {}
    tables = {name: vocabularies[encoder] for name, encoder in embedded(model, old).items() if encoder in changed}
    if tables:
        sizes = dict(arguments["embedding_sizes"])
        for name, vocabulary in tables.items():
            if name in built["fixed_sizes"]:
                check_rows(name, sizes[name], vocabulary)
            else:
                sizes[name] = default_size(vocabulary)
        labels = {
            name: tables[name].classes if name in tables else value
            for name, value in arguments["embedding_labels"].items()
        }
        updates.update(embedding_sizes=sizes, embedding_labels=labels)
    if "output_size" in arguments and changed & set(new.categorical_targets()):
        updates["output_size"] = resized_output(arguments["output_size"], old, new)
    return updates

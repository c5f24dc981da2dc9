"""Gives a model new labels and scales, inside the same object."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any

from pytorch_forecasting.utils import get_embedding_size

from compatshim.kit.lightning.adapter import hyperparameter_stores

from . import origin
from .fitted import Fitted
from .layers import ADVICE, plan_resize
from .vocabulary import Vocabulary


def embedded(model: Any, fitted: Fitted) -> dict[str, str]:
    """The encoder behind each of the model's embedding tables."""
    sizes = model.hparams.get("embedding_sizes")
    return {name: fitted.encoder_name(name) for name in sizes} if isinstance(sizes, Mapping) else {}


def closed_encoders(model: Any, fitted: Fitted) -> set[str]:
    """Encoders whose codes the weights depend on."""
    return {*embedded(model, fitted).values(), *fitted.categorical_targets}


def rows_of(model: Any, table: str) -> int:
    """The rows of an embedding table. A script may have replaced it with a larger one."""
    tensors = [each for name, each in origin.tensors_of(model).items() if name.endswith(f".embeddings.{table}.weight")]
    size = model.hparams["embedding_sizes"][table]
    return max([size if isinstance(size, int) else size[0], *map(len, tensors)])


def fixed_encoders(model: Any, fitted: Fitted) -> set[str]:
    """Closed encoders whose labels can't change: they were given, or their weights were trained or loaded."""
    tensors, given = origin.tensors_of(model), origin.origin_of(model).get("fixed_labels", ())

    def is_untouched(encoder: str) -> bool:
        ends = tuple(f".embeddings.{name}.weight" for name, used in embedded(model, fitted).items() if used == encoder)
        names = [name for name in tensors if name.endswith(ends)] or list(tensors)
        return all(origin.is_untouched(model, name, tensors[name]) for name in names)

    return {name for name in closed_encoders(model, fitted) if name in given or not is_untouched(name)}


def embedding_size(name: str, vocabulary: Vocabulary, users: Any = None) -> Any:
    """The library's default, or the user's own size if it has enough rows."""
    if users is not None and (rows := users if isinstance(users, int) else users[0]) < vocabulary.size:
        raise ValueError(
            f"embedding_sizes gives {name!r} {rows} rows, but it has {vocabulary.size} categories in all. "
            f"Give it at least {vocabulary.size} rows, or leave embedding_sizes out."
        )
    return (vocabulary.size, get_embedding_size(vocabulary.size)) if users is None else users


def resized_output(output_size: Any, old: Fitted, new: Fitted) -> Any:
    """A categorical target has one output for each class."""
    sizes = list(output_size) if isinstance(output_size, (list, tuple)) else [output_size]
    for index, name in enumerate(new.targets[: len(sizes)]):
        if name in new.categorical_targets and sizes[index] == len(old.transformers[name].classes_):
            sizes[index] = len(new.transformers[name].classes_)
    return sizes if isinstance(output_size, (list, tuple)) else sizes[0]


def plan_adoption(
    model: Any, new: Fitted, fixed: Collection[str] = (), overwriting: bool = False
) -> Callable[[], None]:
    """Check that `model` can switch to `new`, and return the function that switches it.

    fixed: encoders whose labels must not change.
    overwriting: other weights are about to be loaded, so the present ones need no protection.
    """
    old, built, parameters = Fitted(model.dataset_parameters), origin.origin_of(model), new.as_parameters()
    before, after = old.vocabularies(), new.vocabularies()
    relabelled = {name for name in closed_encoders(model, old) & after.keys() if before.get(name) != after[name]}
    updates: dict[str, Any] = {"dataset_parameters": parameters}
    if type(model.output_transformer) is type(old.parameters["target_normalizer"]):
        updates["output_transformer"] = parameters["target_normalizer"]
    if refused := sorted(name for name in relabelled if name in fixed or not built):
        raise ValueError(
            f"The ranks' models have different labels for {refused[0]!r}. Labels from global_categories, and weights "
            f"that were trained or loaded, or built before compatshim was applied, are never replaced. {ADVICE}"
        )
    resize = None
    if relabelled:
        arguments = origin.arguments_of(model)
        for name, encoder in embedded(model, old).items():
            if encoder in relabelled:
                sizes = updates.setdefault("embedding_sizes", dict(arguments["embedding_sizes"]))
                sizes[name] = embedding_size(
                    name, after[encoder], sizes[name] if name in built["fixed_sizes"] else None
                )
                labels = updates.setdefault("embedding_labels", dict(arguments["embedding_labels"]))
                labels.update({name: after[encoder].classes} if name in labels else {})
        if "output_size" in arguments:
            updates["output_size"] = resized_output(arguments["output_size"], old, new)
        resize = plan_resize(
            model, arguments, {name: updates.get(name, arguments[name]) for name in arguments}, overwriting
        )

    def adopt() -> None:
        if resize is not None:
            resize()
        for store in hyperparameter_stores(model):
            store.update({name: value for name, value in updates.items() if name in store})
        vars(model).update({name: updates[name] for name in updates.keys() & vars(model).keys() - {"output_size"}})

    return adopt

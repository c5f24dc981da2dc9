"""Gives a model new labels and scales, inside the same object."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from typing import Any

import torch
from pytorch_forecasting.utils import get_embedding_size

from . import origin
from .fitted import Fitted, is_a, of_model, shallow_copy
from .vocabulary import Vocabulary

_ADVICE = "Pass every category to from_dataset as global_categories, before the weights are set."


def embedded(model: Any, fitted: Fitted) -> dict[str, str]:
    """The encoder behind each of the model's embedding tables."""
    sizes = model.hparams.get("embedding_sizes")
    return {name: fitted.encoder_name(name) for name in sizes} if isinstance(sizes, Mapping) else {}


def closed_encoders(model: Any, fitted: Fitted) -> set[str]:
    """Encoders whose codes the weights depend on."""
    return {*embedded(model, fitted).values(), *fitted.categorical_targets()}


def _tables(model: Any, encoders: set[str], fitted: Fitted) -> dict[str, Any]:
    names = {name for name, encoder in embedded(model, fitted).items() if encoder in encoders}
    return {
        key: tensor
        for key, tensor in origin.tensors_of(model).items()
        if not names.isdisjoint(key.split(".")[-2:-1]) and ".embeddings." in f".{key}"
    }


def can_relabel(model: Any, fitted: Fitted, encoder: str) -> bool:
    built = origin.origin_of(model)
    if built is None or encoder in built["fixed_labels"]:
        return False
    tensors = _tables(model, {encoder}, fitted) or origin.tensors_of(model)
    return all(origin.is_untouched(model, name, tensor) for name, tensor in tensors.items())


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


def adopt(model: Any, new: Fitted, overwriting: bool = False) -> None:
    """Switch `model` to `new`. On an error it is left as it was.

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
            if built is None or not (overwriting or can_relabel(model, old, name)):
                raise ValueError(
                    f"The ranks' models have different labels for {name!r}, and weights that were trained or "
                    f"loaded, or labels fixed by global_categories. These are never replaced. {_ADVICE}"
                )
        assert built is not None
        updates.update(_new_arguments(model, built, old, new, changed))
    if built is not None:
        arguments = {name: updates.get(name, value) for name, value in built["arguments"].items()}
        if changed:
            _reshape(model, built["arguments"], arguments, sorted(changed), overwriting)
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
            name: tables[name].classes() if name in tables else value
            for name, value in arguments["embedding_labels"].items()
        }
        updates.update(embedding_sizes=sizes, embedding_labels=labels)
    if "output_size" in arguments and changed & set(new.categorical_targets()):
        updates["output_size"] = resized_output(arguments["output_size"], old, new)
    return updates


class _Unlisted(dict[str, Any]):
    """Copies and dumps as empty. The constructor dumps every argument as YAML, which takes minutes for many labels."""

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return dict, ()


def _without_statistics(normalizer: Any) -> Any:
    if not is_a(normalizer, "GroupNormalizer", "MultiNormalizer"):
        return normalizer
    bare = shallow_copy(normalizer)
    vars(bare).pop("norm_", None)
    if is_a(normalizer, "MultiNormalizer"):
        bare.normalizers = [_without_statistics(part) for part in normalizer.normalizers]
    return bare


def _blank(model: Any, arguments: dict[str, Any]) -> Any:
    light = dict(arguments)
    for name in ("embedding_labels", "dataset_parameters"):
        if light.get(name):
            light[name] = _Unlisted(light[name])
    if "output_transformer" in light:
        light["output_transformer"] = _without_statistics(light["output_transformer"])
    with torch.random.fork_rng(devices=[]), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the user saw these when the model was first built
        return type(model)(**light)


def _reshape(model: Any, old: dict[str, Any], new: dict[str, Any], columns: list[str], overwriting: bool) -> None:
    """Build the model both ways, and make only the differences to the live one. All else that the user did stays."""
    before, after = _blank(model, old), _blank(model, new)
    was, wanted = origin.tensors_of(before), origin.tensors_of(after)
    live = origin.tensors_of(model)
    replaced = [name for name in was if name not in wanted or was[name].shape != wanted[name].shape]
    for name in replaced:
        if name in live and not overwriting and not origin.is_untouched(model, name, live[name]):
            raise ValueError(
                f"The ranks have different categories in {', '.join(map(repr, columns))}, which would resize "
                f"{name}. Its weights were trained or loaded, and are never re-initialised. {_ADVICE}"
            )
    like = next(iter(live.values()))
    for tensor in wanted.values():
        tensor.data = tensor.data.to(like.device, like.dtype)
    _apply_difference(model, before, after)
    fresh = {
        name: origin.checksum(tensor)
        for name, tensor in origin.tensors_of(model).items()
        if tensor is not live.get(name)
    }
    origin.update(model, checksums={**(origin.origin_of(model) or {})["checksums"], **fresh})


def _apply_difference(live: Any, before: Any, after: Any) -> None:
    for name, value in vars(after).items():
        if not name.startswith("_") and _is_plain(value) and vars(before).get(name) != value:
            setattr(live, name, value)
    for store in ("_parameters", "_buffers", "_modules"):
        was, wanted, present = (getattr(module, store) for module in (before, after, live))
        for name in was.keys() - wanted.keys():
            present.pop(name, None)
        for name, value in wanted.items():
            if value is was.get(name):
                continue
            if store == "_modules" and type(value) is type(was.get(name)):
                if type(present.get(name)) is type(value):
                    _apply_difference(present[name], was[name], value)
            elif store == "_modules":
                present[name] = value if value is None else value.train(live.training)
            elif getattr(value, "shape", None) != getattr(was.get(name), "shape", None):
                if value is not None and present.get(name) is not None:
                    value.requires_grad_(present[name].requires_grad)
                present[name] = value
                setattr(live, name, value)  # a recurrent layer keeps a second list of its weights


def _is_plain(value: Any) -> bool:
    """Sizes and flags, alone or in containers."""
    if type(value) in (list, tuple, dict):
        return all(map(_is_plain, value.values() if isinstance(value, dict) else value))
    return value is None or isinstance(value, (int, float, str))

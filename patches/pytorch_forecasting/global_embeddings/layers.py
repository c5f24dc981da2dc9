"""Resizes the layers of a live model: it is built both ways, and only the differences are made."""

from __future__ import annotations

import warnings
from typing import Any

import numpy as np
import torch

from . import origin
from .fitted import is_a, shallow_copy

ADVICE = "Pass every category to from_dataset as global_categories, before the weights are set."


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


def reshape(model: Any, old: dict[str, Any], new: dict[str, Any], columns: list[str], overwriting: bool) -> None:
    """From the layers of the `old` constructor arguments to those of the `new`. All else that the user did stays."""
    if _only_rows_differ(model, old, new):
        with torch.random.fork_rng(devices=[]):
            _resize_tables(model, new.get("embedding_sizes", {}))
    else:
        live, before, after = origin.tensors_of(model), _blank(model, old), _blank(model, new)
        wanted = origin.tensors_of(after)
        for name, tensor in origin.tensors_of(before).items():
            replaced = name in live and tensor.shape != getattr(wanted.get(name), "shape", None)
            if replaced and not overwriting and not origin.is_untouched(model, name, live[name]):
                raise ValueError(
                    f"The ranks have different categories in {', '.join(map(repr, columns))}, which would resize "
                    f"{name}. Its weights were trained or loaded, and are never re-initialised. {ADVICE}"
                )
        like = next(iter(live.values()))
        for tensor in wanted.values():
            tensor.data = tensor.data.to(like.device, like.dtype)
        _apply_difference(model, before, after)


def _only_rows_differ(model: Any, old: dict[str, Any], new: dict[str, Any]) -> bool:
    """True for many labels, where widths have reached their cap. In the library's models nothing else then changes."""
    widths = [[np.ravel(size)[1:].tolist() for size in each.get("embedding_sizes", {}).values()] for each in (old, new)]
    built_in = type(model).__module__.startswith("pytorch_forecasting.")
    return built_in and widths[0] == widths[1] and old.get("output_size") == new.get("output_size")


def _resize_tables(model: Any, sizes: dict[str, Any]) -> None:
    for layer in model.modules():
        for name, table in layer.embeddings.items() if type(layer).__name__ == "MultiEmbedding" else ():
            rows = int(np.ravel(sizes[name])[0]) if name in sizes else table.num_embeddings
            if rows != table.num_embeddings:
                table.num_embeddings = rows
                layer.embedding_sizes = {**layer.embedding_sizes, name: [rows, table.embedding_dim]}
                table.weight = torch.nn.Parameter(
                    table.weight.new_empty(rows, table.embedding_dim), table.weight.requires_grad
                )
                table.reset_parameters()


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

"""Resizes the layers of a live model: it is built both ways, and only the differences are made."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import Any

from compatshim.kit.torch.randomness import undisturbed

from . import origin
from .fitted import changed, is_a

ADVICE = "Pass every category to from_dataset as global_categories, before the weights are set."


def plan_resize(model: Any, old: dict[str, Any], new: dict[str, Any], overwriting: bool) -> Callable[[], None]:
    """A function that turns the layers of the `old` constructor arguments into those of the `new`.

    All else that the user did to the model stays.
    """
    live, before, after = origin.tensors_of(model), _blank(model, old), _blank(model, new)
    wanted = origin.tensors_of(after)
    for name, tensor in origin.tensors_of(before).items():
        is_replaced = name in live and tensor.shape != getattr(wanted.get(name), "shape", None)
        if is_replaced and not overwriting and not origin.is_untouched(model, name, live[name]):
            raise ValueError(f"The ranks' categories would resize {name}, which was trained or loaded. {ADVICE}")

    def resize() -> None:
        like = next(iter(live.values()))
        for tensor in wanted.values():
            tensor.data = tensor.data.to(like.device, like.dtype)
        _apply_difference(model, before, after)
        fresh = {name: tensor for name, tensor in origin.tensors_of(model).items() if tensor is not live.get(name)}
        origin.count_as_new(model, {name: origin.checksum(tensor) for name, tensor in fresh.items()})

    return resize


class _Unlisted(dict[str, Any]):
    """Copies and dumps as empty. The constructor dumps every argument as YAML, which takes minutes for many labels."""

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return dict, ()


def _light(value: Any) -> Any:
    """An argument without its labels or statistics, on which no layer depends."""
    if is_a(value, "MultiNormalizer"):
        return changed(value, normalizers=[_light(part) for part in value.normalizers])
    if is_a(value, "GroupNormalizer"):
        return changed(value, norm_=None)
    return _Unlisted(value) if type(value) is dict else value


def _blank(model: Any, arguments: dict[str, Any]) -> Any:
    large = arguments.keys() & {"embedding_labels", "dataset_parameters", "output_transformer"}
    with undisturbed(), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the user saw these when the model was first built
        return type(model)(**{**arguments, **{name: _light(arguments[name]) for name in large}})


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

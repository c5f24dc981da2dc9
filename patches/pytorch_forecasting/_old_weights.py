"""Lets weights that were trained with a bug load into a model that `from_dataset` has built without it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from compatshim.kit.lightning.adapter import hyperparameter_stores
from compatshim.kit.marks import Mark
from compatshim.kit.torch.randomness import undisturbed
from compatshim.needs import WEIGHTS_KEY

_BUILDERS = "_uncorrected_builders"
_CORRECTED_ARGUMENTS = ("time_varying_", "embedding_")


class _Builders(dict[str, Callable[[], Any]]):
    """By patch id: what builds the model without that correction. Copies of the model keep it, and files don't."""

    def __deepcopy__(self, memo: object) -> _Builders:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, ()


def remember_uncorrected(model: Any, patch_id: str, build: Callable[[], Any]) -> None:
    vars(model).setdefault(_BUILDERS, _Builders())[patch_id] = build


def _uncorrected(model: Any) -> Iterator[tuple[str, Any]]:
    """Each way to build it with fewer corrections."""
    for patch_id, build in vars(model).get(_BUILDERS, {}).items():
        try:
            with undisturbed():
                other = build()
        except (AssertionError, KeyError):  # with the bug it can't be built, so it has no old weights
            continue
        yield patch_id, other
        yield from _uncorrected(other)


def _fits(model: Any, weights: Any, prefix: str) -> bool:
    def shapes(found: Any, start: str) -> dict[str, Any]:
        own = (name for name in found if name.startswith(start) and WEIGHTS_KEY not in name)
        return {name[len(start) :]: getattr(found[name], "shape", None) for name in own}

    return shapes(weights, prefix) == shapes(model.state_dict(), "")


def _take_shape(model: Any, old: Any) -> None:
    """The model keeps its parameter objects, which an optimizer may hold and the script may have frozen."""
    old.to(device=model.device, dtype=model.dtype).train(model.training)
    own = dict(model.named_parameters())
    kept = {id(each): own[name] for name, each in old.named_parameters() if name in own}
    for module in old.modules():
        for name, each in list(module.named_parameters(recurse=False)):
            if id(each) in kept:
                kept[id(each)].data = each.data
                setattr(module, name, kept[id(each)])
    for name, child in old.named_children():
        if name not in ("loss", "logging_metrics"):
            setattr(model, name, child)
    for store in hyperparameter_stores(model):
        store.update({name: each for name, each in old.hparams.items() if name.startswith(_CORRECTED_ARGUMENTS)})


def load_into_uncorrected(original: Any, model: Any, weights: Any, prefix: str, /, *args: Any) -> Any:
    """Wraps `_load_from_state_dict`, which torch calls on a module before it visits the submodules."""
    if vars(model).get(_BUILDERS) and not _fits(model, weights, prefix):
        for patch_id, old in _uncorrected(model):
            if _fits(old, weights, prefix):
                _take_shape(model, old)
                Mark(patch_id).warn_trained_with_bug()
                break
    return original(model, weights, prefix, *args)

"""Lets weights that were trained with a bug load into a model that `from_dataset` has built without it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any
from weakref import WeakKeyDictionary

from compatshim.kit.marks import NEEDS, Mark
from compatshim.kit.torch.randomness import undisturbed

_BUILDERS: WeakKeyDictionary[Any, dict[str, Callable[[], Any]]] = WeakKeyDictionary()
"""For each corrected model, by patch id: what builds it without that correction."""
_SHAPE = ("_modules", "_parameters", "_buffers", "_hparams", "_hparams_initial")


def remember_uncorrected(model: Any, patch_id: str, build: Callable[[], Any]) -> None:
    _BUILDERS.setdefault(model, {})[patch_id] = build


def _uncorrected(model: Any) -> Iterator[tuple[str, Any]]:
    """Each way to build it with fewer corrections."""
    for patch_id, build in _BUILDERS.get(model, {}).items():
        with undisturbed():
            other = build()
        yield patch_id, other
        yield from _uncorrected(other)


def _fits(model: Any, weights: Any, prefix: str) -> bool:
    def shapes(found: Any, start: str) -> dict[str, Any]:
        own = (name for name in found if name.startswith(start) and NEEDS not in name)
        return {name[len(start) :]: getattr(found[name], "shape", None) for name in own}

    return shapes(weights, prefix) == shapes(model.state_dict(), "")


def load_into_uncorrected(original: Any, model: Any, weights: Any, prefix: str, /, *args: Any) -> Any:
    """Wraps `_load_from_state_dict`, which torch calls on a module before it visits the submodules."""
    for patch_id, old in () if model not in _BUILDERS or _fits(model, weights, prefix) else _uncorrected(model):
        if _fits(old, weights, prefix):
            old.to(device=model.device, dtype=model.dtype).train(model.training)
            vars(model).update({name: each for name, each in vars(old).items() if name in _SHAPE or name[0] != "_"})
            Mark(patch_id).warn_trained_with_bug()
            break
    return original(model, weights, prefix, *args)

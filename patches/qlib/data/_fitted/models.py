"""Records on a model what it is fitted on, and checks the datasets that it is given later.

It steps in as `fit`, `finetune` or `predict` is looked up, which covers the user's own models and leaves their classes
as they are.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import partial
from types import MethodType, ModuleType
from typing import Any

from compatshim import Patcher, PatchError
from compatshim.kit.marks import KEY, RECORD, block
from compatshim.kit.refusal import refusal
from compatshim.needs import is_enabled_by_id

from .datasets import if_the_same, with_bug
from .feed import CORRECTED, CORRECTED_AS_SAVED, HAS_BUG, Feed
from .handlers import is_handler, states_of
from .marks import SAVED

Run = Callable[[Any], Any]


def _mark_if_corrected(feed: Feed, model: Any, states: set[str]) -> None:
    if states & {CORRECTED, CORRECTED_AS_SAVED}:
        (feed.mark.require if feed.is_needed_to_serve else feed.mark.put_on)(model)


def _fit(feed: Feed, model: Any, dataset: Any, run: Run) -> Any:
    """The record comes first, because a fit may forecast or save."""
    states, attributes = states_of(feed, dataset.handler), vars(model)
    goes_on = feed.mark.is_on(model) and any(hasattr(type(each), "state_dict") for each in attributes.values())
    before = {name: attributes[name] for name in (KEY, RECORD, SAVED) if name in attributes}
    if not states or HAS_BUG in states:
        feed.mark.take_off(model)
    elif not goes_on:  # a torch model's second fit starts from the first
        feed.mark.record_fit(model)
        _mark_if_corrected(feed, model, states)
    try:
        return run(dataset)
    except Exception:
        for name in (KEY, RECORD, SAVED):
            attributes.pop(name, None)
        attributes.update(before)
        raise


def _predict(feed: Feed, model: Any, dataset: Any, run: Run) -> Any:
    mark, states = feed.mark, states_of(feed, dataset.handler)
    if HAS_BUG in states and mark.is_on(model):
        message = (
            f"This {type(model).__name__} was fitted with the patch {mark.patch_id}, and this dataset was saved "
            "without it. Build the dataset anew from its config."
        )
        raise PatchError(refusal(mark.patch_id, message))
    learns_nothing = getattr(type(model).fit, "__module__", None) == "qlib.model.base"
    if CORRECTED not in states or learns_nothing or mark.was_fitted_with(model) or is_enabled_by_id(mark.patch_id):
        return run(dataset)
    return (with_bug if feed.old_models_had_bug else if_the_same)(feed, model, dataset, run)


def _finetune(feed: Feed, model: Any, dataset: Any, run: Run) -> Any:
    result = _predict(feed, model, dataset, run)
    if feed.mark.was_fitted_with(model) or is_enabled_by_id(feed.mark.patch_id):
        _mark_if_corrected(feed, model, states_of(feed, dataset.handler))
    return result


_CALLS = {"fit": _fit, "predict": _predict, "finetune": _finetune}


def _is_dataset(value: Any) -> bool:
    return hasattr(type(value), "prepare") and is_handler(getattr(value, "__dict__", {}).get("handler"))


class _Guarded:
    """Stands for a bound method."""

    def __init__(self, feed: Feed, model: Any, name: str, method: Any) -> None:
        self._feed, self._model, self._name, self.__wrapped__ = feed, model, name, method
        self.__doc__ = method.__doc__

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        dataset = next(filter(_is_dataset, (*args, *kwargs.values())), None)

        def run(given: Any) -> Any:
            named = {name: given if each is dataset else each for name, each in kwargs.items()}
            return self.__wrapped__(*(given if each is dataset else each for each in args), **named)

        return run(None) if dataset is None else _CALLS[self._name](self._feed, self._model, dataset, run)

    @property
    def __signature__(self) -> inspect.Signature:
        return inspect.signature(self.__wrapped__)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__wrapped__, name)

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._model, self._name)


class _LookUp:
    """A `__getattribute__`. It is no plain function, because torch.compile would try to trace that, and fail."""

    def __init__(self, feed: Feed, original: Any) -> None:
        self._feed, self._original = feed, original

    def __get__(self, model: Any, owner: object = None) -> Any:
        return self if model is None else MethodType(self, model)

    def __call__(self, model: Any, name: str) -> Any:
        found = self._original(model, name)
        is_call = name in _CALLS and isinstance(found, (MethodType, _Guarded))
        return _Guarded(self._feed, model, name, found) if is_call else found


def guard(feed: Feed, module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(base := patcher.expect(module, "Model"), "__getattribute__", partial(_LookUp, feed))
    feed.mark.after_revert(patcher, base, partial(block, uses=list(_CALLS)))

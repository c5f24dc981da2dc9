"""Records on a fitted object which fixes shaped it, and which of those it needs in order to forecast.

A record or a mark is plain data, and loads anywhere. A need makes the object's files refuse to load without the patch.
"""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from compatshim import Patcher
from compatshim.needs import WEIGHTS_KEY, Need, is_enabled_by_id, living_instances, report_trained_with_bug, require

from .._errors import PatchError
from .lightning.adapter import attached_trainer
from .warning import warn

KEY = "_trained_with_patches"
"""The ids of the marks and needs: an attribute of the object, and an entry in the metadata of its `state_dict()`."""
RECORD = "_fitted_with_patches"
"""In the same places: the ids of the patches that were on when it was fitted, whether or not their bugs struck."""


class Mark:
    """What one patch writes on fitted objects."""

    def __init__(self, patch_id: str) -> None:
        self.patch_id = patch_id
        self.weights_key = WEIGHTS_KEY + patch_id
        """Unpatched, torch refuses it as an unexpected key, and so prints it."""

    def is_on(self, holder: object) -> bool:
        """Whether this object carries the mark, or the need."""
        return self.patch_id in getattr(holder, "__dict__", {}).get(KEY, ())

    def is_needed_by(self, holder: object) -> bool:
        """Whether this object carries the need."""
        return any(isinstance(each, Need) and each == self.patch_id for each in vars(holder).get(KEY, ()))

    def put_on(self, holder: object) -> None:
        """Mark an object. Pickles and copies of it keep the mark."""
        if not self.is_on(holder):
            self._write(holder, KEY, self.patch_id)

    def require(self, holder: object) -> None:
        """Mark an object that would give other results without the patch. Its pickles then load only with it."""
        self._write(holder, KEY, Need(self.patch_id))

    def take_off(self, holder: object) -> None:
        """Remove the mark, the need and the record. The object then counts as fitted without the patch."""
        self._write(holder, KEY, None)
        self._write(holder, RECORD, None)

    def record_fit(self, holder: object, needed: bool = False) -> None:
        """Record that an object is fitted from scratch with the patch on, and whether it will need it."""
        self._write(holder, RECORD, self.patch_id)
        self._write(holder, KEY, Need(self.patch_id) if needed else None)

    def was_fitted_with(self, holder: object) -> bool | None:
        """None if the object has no record, because it was fitted unpatched or by an earlier compatshim."""
        record = vars(holder).get(RECORD, ())
        return True if self.patch_id in record or self.is_on(holder) else False if record else None

    def _write(self, holder: object, key: str, entry: str | None) -> None:
        # A new list each time, because shallow copies share the old one.
        others = [each for each in vars(holder).get(key, ()) if each != self.patch_id]
        if entries := others if entry is None else sorted([*others, entry]):
            vars(holder)[key] = entries
        else:
            vars(holder).pop(key, None)

    def follow_weights(self, patcher: Patcher, network_class: type[Any]) -> None:
        """For a fix: a torch module's `state_dict()` carries its record and its mark, which counts as a need.

        Loading weights makes the module what they say.
        """

        def save(original: Any, network: Any, /, destination: Any, prefix: str, keep_vars: bool) -> Any:
            self.write_to_weights(network, destination, prefix, keep_vars)
            return original(network, destination, prefix, keep_vars)

        def load(original: Any, network: Any, weights: Any, prefix: str, metadata: Any, /, *args: Any) -> Any:
            self._adopt(network, self.pop_key(weights, prefix), metadata)
            return original(network, weights, prefix, metadata, *args)

        patcher.wrap(network_class, "_save_to_state_dict", save)
        patcher.wrap(network_class, "_load_from_state_dict", load)

    def write_to_weights(self, network: Any, destination: Any, prefix: str, keep_vars: bool) -> None:
        """For a `_save_to_state_dict` of your own, with its arguments: add the module's record and its mark."""
        import torch

        metadata = getattr(destination, "_metadata", {}).get(prefix[:-1], {})
        for key in (KEY, RECORD):
            if key in vars(network):
                metadata[key] = list(map(str, vars(network)[key]))
        if self.is_on(network) and not keep_vars:  # tracers ask for keep_vars, and want only real weights
            destination[prefix + self.weights_key] = torch.zeros(1)

    def pop_key(self, weights: Any, prefix: str) -> bool:
        """For a `_load_from_state_dict` of your own: whether the weights have the mark. Takes its key out of them."""
        return weights.pop(prefix + self.weights_key, None) is not None

    def is_recorded_in(self, metadata: Any) -> bool:
        """For the same: whether its metadata say that the patch was on at the fit."""
        return self.patch_id in metadata.get(RECORD, ())

    def _adopt(self, network: Any, has_key: bool, metadata: Any) -> None:
        is_needed = has_key or self.patch_id in metadata.get(KEY, ())
        if "version" not in metadata:  # torch writes that for every module, so these are bare tensors
            if attached_trainer(network) is not None and not has_key:
                return  # a callback swaps weights in during training
            is_needed |= self.is_on(network) and is_enabled_by_id(self.patch_id)
        self._write(network, KEY, Need(self.patch_id) if is_needed else None)
        vars(network).pop(RECORD, None)
        if RECORD in metadata:
            vars(network)[RECORD] = list(metadata[RECORD])

    def after_revert(self, patcher: Patcher, holder_class: type[Any], action: Callable[[Any], None]) -> None:
        """For a fix: when it is reverted, call `action` on each living object of this class that needs it."""

        def find() -> None:
            if self.patch_id in Need.ever_made:  # the search takes a moment, and most processes have no need
                for each in filter(self.is_needed_by, living_instances(holder_class)):
                    action(each)

        patcher.on_revert(find)

    def warn_of_loads(self, patcher: Patcher, network_class: type[Any]) -> None:
        """For an opt-in patch that is off: warn when a torch module, or weights, with a plain mark are loaded."""

        def load(original: Any, network: Any, weights: Any, prefix: str, metadata: Any, /, *args: Any) -> Any:
            if self.patch_id in metadata.get(KEY, ()):
                self.warn_patch_is_off()
            return original(network, weights, prefix, metadata, *args)

        def unpickle(original: Any, network: Any, state: Any) -> None:
            original(network, state)
            if self.is_on(network):
                self.warn_patch_is_off()

        patcher.wrap(network_class, "_load_from_state_dict", load)
        patcher.wrap(network_class, "__setstate__", unpickle)

    def warn_patch_is_off(self) -> None:
        """Say that a marked object is in use while its opt-in patch is off."""
        warn(
            f"this was trained or fitted with the patch {self.patch_id}, which is off here, so its results may be "
            f'wrong. Turn the patch on: compatshim.apply(enable="{self.patch_id}")'
        )

    def warn_trained_with_bug(self) -> None:
        """Say once that the patch is on, but leaves an object as it was fitted."""
        report_trained_with_bug(self.patch_id)

    def refuse(self, holder: object, is_known: bool) -> PatchError:
        """The error for an object that has learnt from output which the patch changes, and can't be given the old.

        is_known: whether it is known to have been fitted without the patch.
        """
        name, patch_id = type(holder).__name__, self.patch_id
        disable = f"set COMPATSHIM_DISABLE={patch_id}, or pass that id to compatshim.apply(disable=...)"
        if is_known:
            return PatchError(
                f"This {name} was fitted without the patch {patch_id}, which has changed what it is given. "
                f"Fit it again, or {disable}."
            )
        return PatchError(
            f"The patch {patch_id} has changed what this {name} is given, and its file doesn't say whether it was "
            f"fitted with that patch. If it was fitted without, {disable}. If it was fitted with it, set "
            f"COMPATSHIM_ENABLE={patch_id}, or pass that id to compatshim.apply(enable=...). Or fit it again."
        )


def block(holder: object, uses: Sequence[str], refits: Sequence[str] = ()) -> None:
    """For `after_revert`: have the methods `uses` raise until the patches are on again, or one of `refits` runs."""
    for name in (*uses, *refits):
        if hasattr(type(holder), name):
            vars(holder).setdefault(name, _Blocked(holder, name, name in refits))


class _Blocked:
    """Stands on an object in place of one of its methods, until a call gets through."""

    def __init__(self, holder: object, name: str, is_refit: bool) -> None:
        self._holder, self._name, self._is_refit = holder, name, is_refit

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        attributes = vars(self._holder)
        for key in (KEY, RECORD) if self._is_refit else ():
            attributes.pop(key, None)
        for each in attributes.get(KEY, ()):
            if isinstance(each, Need):
                require(str(each))
        for name in [name for name, value in attributes.items() if isinstance(value, _Blocked)]:
            del attributes[name]
        return getattr(self._holder, self._name)(*args, **kwargs)

    def __deepcopy__(self, memo: dict[int, Any]) -> _Blocked:
        return _Blocked(copy.deepcopy(self._holder, memo), self._name, self._is_refit)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial, (getattr(type(self._holder), self._name), self._holder)

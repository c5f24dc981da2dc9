"""Tells a model that was trained with a fix from one that was trained with the bug.

A fix that changes what weights mean acts only on objects that carry its mark. The mark is plain data, so what carries
it still loads without compatshim.
"""

from __future__ import annotations

from typing import Any

from compatshim import Patcher

from .warning import warn

KEY = "_trained_with_patches"
"""A list of patch ids: an attribute of the object, and an entry in the metadata of its `state_dict()`."""


class Mark:
    """The mark of one patch."""

    def __init__(self, patch_id: str) -> None:
        self.patch_id = patch_id

    def is_on(self, holder: object) -> bool:
        """Whether this object carries the mark."""
        return self.patch_id in getattr(holder, "__dict__", {}).get(KEY, ())

    def put_on(self, holder: object) -> None:
        """Mark an object. Pickles and copies of it keep the mark."""
        vars(holder)[KEY] = sorted({*vars(holder).get(KEY, ()), self.patch_id})

    def take_off(self, holder: object) -> None:
        """Remove the mark, if the object has it."""
        if others := [each for each in vars(holder).pop(KEY, ()) if each != self.patch_id]:
            vars(holder)[KEY] = others

    def follow_weights(self, patcher: Patcher, network_class: type[Any]) -> None:
        """For a fix: a torch module's `state_dict()` carries its mark, and loading one sets or removes the mark.

        Weights that have lost their metadata, as in a safetensors file, leave the mark as it is.
        """

        def save(original: Any, network: Any, destination: Any, prefix: str, /, *args: Any, **kwargs: Any) -> Any:
            metadata = getattr(destination, "_metadata", {}).get(prefix[:-1])
            if metadata is not None and self.is_on(network):
                metadata[KEY] = list(vars(network)[KEY])
            return original(network, destination, prefix, *args, **kwargs)

        def load(original: Any, network: Any, weights: Any, prefix: str, metadata: Any, /, *args: Any) -> Any:
            if "version" in metadata:  # torch writes that for every module
                (self.put_on if self.patch_id in metadata.get(KEY, ()) else self.take_off)(network)
            return original(network, weights, prefix, metadata, *args)

        patcher.wrap(network_class, "_save_to_state_dict", save)
        patcher.wrap(network_class, "_load_from_state_dict", load)

    def warn_of_loads(self, patcher: Patcher, network_class: type[Any]) -> None:
        """For a `notice`: warn when a marked torch module is unpickled, or marked weights are loaded into one."""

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
        """Say that a marked object is in use while its patch is off."""
        warn(
            f"this was trained or fitted with the patch {self.patch_id}, which is off here, so its results may be "
            f'wrong. Turn the patch on: compatshim.apply(enable="{self.patch_id}")'
        )

    def warn_trained_with_bug(self) -> None:
        """Say that the patch is on, but leaves an unmarked object as it is."""
        warn(f"this was trained or fitted without the patch {self.patch_id}, so it keeps the bug. Retrain it")

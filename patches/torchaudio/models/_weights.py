"""Lets the weights of a WavLM say which fixes they were used with.

The kit's `Mark.follow_weights` would make every import of torchaudio load it, and wrapt. This waits for a WavLM.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import torch

from compatshim import Bug, Patcher

from .._compiled import replace_method

if TYPE_CHECKING:
    from compatshim.kit.marks import Mark


def mark_of(bug: Bug) -> Mark:
    from compatshim.kit.marks import Mark

    return Mark(bug.patch_id)


def is_vouched_for(bug: Bug) -> bool:
    """Whether the user has said that weights without a record belong with the fix."""
    from compatshim.needs import is_enabled_by_id

    return is_enabled_by_id(bug.patch_id)


def is_wavlm(transformer: Any) -> bool:
    layers = getattr(transformer, "layers", None)
    first = layers[0] if isinstance(layers, torch.nn.ModuleList) and len(layers) > 0 else None
    return getattr(getattr(first, "attention", None), "rel_attn_embed", None) is not None


def transformer_of(model: Any) -> Any:
    """Some bundles put their network in a wrapper."""
    return getattr(model, "model", model).encoder.transformer


def follow_weights(
    patcher: Patcher,
    transformer_class: Any,
    adopt: Callable[[Any, bool, str, Any], None],
    before_save: Callable[[Any], None] = lambda transformer: None,
) -> None:
    """A marked WavLM saves its need as a key. With a load comes `adopt(transformer, is_needed, prefix, metadata)`."""
    bug = patcher.bug

    def saving(original: Any) -> Any:
        def _save_to_state_dict(self: Any, destination: Any, prefix: str, keep_vars: bool) -> None:
            if is_wavlm(self):
                before_save(self)
                mark_of(bug).write_to_weights(self, destination, prefix, keep_vars)
            original(self, destination, prefix, keep_vars)

        return _save_to_state_dict

    def loading(original: Any) -> Any:
        def _load_from_state_dict(self: Any, weights: Any, prefix: str, metadata: Any, /, *args: Any) -> None:
            if is_wavlm(self) and any(key.startswith(prefix) for key in weights):  # not if only a head is loaded
                adopt(self, mark_of(bug).pop_key(weights, prefix), prefix, metadata)
            original(self, weights, prefix, metadata, *args)

        return _load_from_state_dict

    replace_method(patcher, transformer_class, "_save_to_state_dict", saving)
    replace_method(patcher, transformer_class, "_load_from_state_dict", loading)

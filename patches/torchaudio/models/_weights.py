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


def follow_weights(patcher: Patcher, transformer_class: Any, adopt: Callable[[Any, bool, bool], None]) -> None:
    """A marked WavLM saves its need as a key. After a load comes `adopt(transformer, is_needed, is_recorded)`."""
    bug = patcher.bug

    def saving(original: Any) -> Any:
        def _save_to_state_dict(self: Any, destination: Any, prefix: str, keep_vars: bool) -> None:
            if is_wavlm(self):
                from compatshim.kit.marks import RECORD

                mark = mark_of(bug)
                if RECORD in vars(self):
                    getattr(destination, "_metadata", {}).get(prefix[:-1], {})[RECORD] = list(vars(self)[RECORD])
                if mark.is_on(self) and not keep_vars:  # tracers ask for keep_vars, and want only real weights
                    destination[prefix + mark.weights_key] = torch.zeros(1)
            original(self, destination, prefix, keep_vars)

        return _save_to_state_dict

    def loading(original: Any) -> Any:
        def _load_from_state_dict(self: Any, weights: Any, prefix: str, metadata: Any, /, *args: Any) -> None:
            if is_wavlm(self) and any(key.startswith(prefix) for key in weights):
                from compatshim.kit.marks import RECORD

                is_needed = weights.pop(prefix + mark_of(bug).weights_key, None) is not None
                adopt(self, is_needed, bug.patch_id in metadata.get(RECORD, ()))
            original(self, weights, prefix, metadata, *args)

        return _load_from_state_dict

    replace_method(patcher, transformer_class, "_save_to_state_dict", saving)
    replace_method(patcher, transformer_class, "_load_from_state_dict", loading)

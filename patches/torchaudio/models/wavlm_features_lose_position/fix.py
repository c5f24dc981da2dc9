"""Passes the position bias from layer to layer, for weights that are known to expect it."""

from functools import wraps
from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher, PatchError
from compatshim.kit.refusal import refusal

from ..._compiled import replace_method
from .._weights import follow_weights, is_vouched_for, is_wavlm, mark_of, transformer_of

BUG = Bug(__name__)
_OWN_PREFIXES = ("", "transformer.", "encoder.transformer.", "model.encoder.transformer.")
"""Where the transformer is in torchaudio's own modules."""


class _SharedNeeds(list[str]):
    """The need, from the first features on. Copies and replicas share it, so their `state_dict`s keep the same keys."""

    def __deepcopy__(self, memo: object) -> Any:
        return self

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return list, (list(self),)


def _record(transformer: Any, is_needed: bool = False) -> None:
    if is_wavlm(transformer):
        from compatshim.needs import Need

        mark_of(BUG).record_fit(transformer, is_needed)
        vars(transformer).pop("_drops_position_bias", None)
        shared = vars(transformer).setdefault("_needs_of_copies", _SharedNeeds())
        if is_needed:
            shared[:] = [Need(BUG.patch_id)]


def _catch_up(transformer: Any) -> None:
    if vars(transformer).get("_needs_of_copies"):
        _record(transformer, is_needed=True)


def _adopt(transformer: Any, is_needed: bool, prefix: str, metadata: Any) -> None:
    if is_needed or mark_of(BUG).is_recorded_in(metadata) or is_vouched_for(BUG):
        return _record(transformer, is_needed)
    mark_of(BUG).take_off(transformer)
    vars(transformer).pop("_needs_of_copies", None)
    vars(transformer).pop("_drops_position_bias", None)
    # A module of the user's, saved unpatched, was trained on the bug. A WavLM alone may be the pretrained one.
    if "version" in metadata and prefix not in _OWN_PREFIXES:
        transformer._drops_position_bias = True


def _takes_fix(transformer: Any) -> bool:
    mark = mark_of(BUG)
    if not (mark.was_fitted_with(transformer) or is_vouched_for(BUG)):
        if hasattr(transformer, "_drops_position_bias"):
            mark.warn_trained_with_bug()
            return False
        BUG.strikes()
        raise PatchError(
            refusal(
                BUG.patch_id,
                "This torchaudio's extract_features drops WavLM's position bias after the first layer, and these "
                "weights don't say whether something was trained on such features. If nothing was, as with pretrained "
                f"weights, set COMPATSHIM_ENABLE={BUG.patch_id}. Otherwise train it again, or keep the bug.",
            )
        )
    if not mark.is_on(transformer):
        _record(transformer, is_needed=True)
    return True


def _passing(original: Any) -> Any:
    def get_intermediate_outputs(
        self: Any, x: Tensor, attention_mask: Optional[Tensor] = None, num_layers: Optional[int] = None
    ) -> list[Tensor]:
        count = len(self.layers) if num_layers is None else num_layers
        if not torch.jit.is_scripting():
            if not (1 < count <= len(self.layers) and is_wavlm(self) and _takes_fix(self)):
                return original(self, x, attention_mask, num_layers)  # type: ignore[no-any-return]
            BUG.strikes()
        if not 0 < count <= len(self.layers):
            raise ValueError(f"num_layers is {count}, and there are {len(self.layers)} layers")
        outputs: list[Tensor] = []
        bias: Optional[Tensor] = None
        x = self._preprocess(x)
        for layer in self.layers:
            if len(outputs) < count:
                if bias is not None and not hasattr(self, "_fitted_with_patches"):  # TorchScript's form of _takes_fix
                    raise RuntimeError(
                        "Call extract_features once before you script this WavLM, so that compatshim's patch "
                        "torchaudio.wavlm_features_lose_position can check its weights."
                    )
                x, bias = layer(x, attention_mask, position_bias=bias)
                outputs.append(x)
                if hasattr(self, "_drops_position_bias"):
                    bias = None
        return outputs

    return get_intermediate_outputs


def _new(original: Any) -> Any:
    @wraps(original)
    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        original(self, *args, **kwargs)
        _record(self)

    return __init__


def _pretrained(original: Any) -> Any:
    @wraps(original)
    def build(*args: Any, **kwargs: Any) -> Any:
        model = original(*args, **kwargs)
        _record(transformer_of(model))
        return model

    return build


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module.Transformer, "get_intermediate_outputs", _passing)
    replace_method(patcher, module.Transformer, "__init__", _new)
    follow_weights(patcher, module.Transformer, _adopt, _catch_up)


def apply_to_bundles(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module.Wav2Vec2Bundle, "get_model", _pretrained)


def apply_to_import(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "_build", _pretrained)

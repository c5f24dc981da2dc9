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


def _check(transformer: Any) -> None:
    mark = mark_of(BUG)
    if not (mark.was_fitted_with(transformer) or is_vouched_for(BUG)):
        raise PatchError(
            refusal(
                BUG.patch_id,
                "This torchaudio's extract_features drops WavLM's position bias after the first layer, and these "
                "weights don't say whether something was trained on such features. If nothing was, as with pretrained "
                f"weights, set COMPATSHIM_ENABLE={BUG.patch_id}. Otherwise train it again, or keep the bug.",
            )
        )
    if not mark.is_on(transformer):
        mark.record_fit(transformer, needed=True)


def _passing(original: Any) -> Any:
    def get_intermediate_outputs(
        self: Any, x: Tensor, attention_mask: Optional[Tensor] = None, num_layers: Optional[int] = None
    ) -> list[Tensor]:
        count = len(self.layers) if num_layers is None else num_layers
        if not torch.jit.is_scripting():
            if not (1 < count <= len(self.layers) and is_wavlm(self)):
                return original(self, x, attention_mask, num_layers)  # type: ignore[no-any-return]
            BUG.strikes()
            _check(self)
        if not 0 < count <= len(self.layers):
            raise ValueError(f"num_layers is {count}, and there are {len(self.layers)} layers")
        outputs: list[Tensor] = []
        bias: Optional[Tensor] = None
        x = self._preprocess(x)
        for layer in self.layers:
            if len(outputs) < count:
                if bias is not None and not hasattr(self, "_fitted_with_patches"):  # TorchScript's form of _check
                    raise RuntimeError(
                        "Call extract_features once before you script this WavLM, so that compatshim's patch "
                        "torchaudio.wavlm_features_lose_position can check its weights."
                    )
                x, bias = layer(x, attention_mask, position_bias=bias)
                outputs.append(x)
        return outputs

    return get_intermediate_outputs


def _record(transformer: Any) -> None:
    if is_wavlm(transformer):
        mark_of(BUG).record_fit(transformer)


def _adopt(transformer: Any, is_needed: bool, prefix: str, metadata: Any) -> None:
    if is_needed or mark_of(BUG).is_recorded_in(metadata) or is_vouched_for(BUG):
        mark_of(BUG).record_fit(transformer, is_needed)
    else:
        mark_of(BUG).take_off(transformer)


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
    follow_weights(patcher, module.Transformer, _adopt)


def apply_to_bundles(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module.Wav2Vec2Bundle, "get_model", _pretrained)


def apply_to_import(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "_build", _pretrained)

"""Puts WAVLM_LARGE's layer norms before each block, and back for weights that were trained the other way."""

from functools import wraps
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._weights import follow_weights, is_vouched_for, mark_of, transformer_of

BUG = Bug(__name__)


def _set_order(transformer: Any, is_right: bool) -> None:
    transformer.layer_norm_first = not is_right  # its own norm is at the other end from its layers'
    for part in transformer.layers.modules():
        if "layer_norm_first" in vars(part):
            part.layer_norm_first = is_right
    mark = mark_of(BUG)
    (mark.put_on if is_right else mark.take_off)(transformer)


def _adopt(transformer: Any, is_needed: bool, prefix: str, metadata: Any) -> None:
    if is_needed:
        _set_order(transformer, True)
    elif mark_of(BUG).is_on(transformer) and not is_vouched_for(BUG):
        _set_order(transformer, False)
        mark_of(BUG).warn_trained_with_bug()


def _ordering(original: Any) -> Any:
    @wraps(original)
    def get_model(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        model = original(self, *args, **kwargs)
        if self._path == "wavlm_large.pth" and not self._params["encoder_layer_norm_first"]:
            BUG.strikes()
            _set_order(transformer_of(model), True)
        return model

    return get_model


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module.Wav2Vec2Bundle, "get_model", _ordering)


def apply_to_weights(module: ModuleType, patcher: Patcher) -> None:
    follow_weights(patcher, module.Transformer, _adopt)

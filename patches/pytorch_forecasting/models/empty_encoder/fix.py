"""Makes the forecast of a sample without history its own.

The record is on the library's recurrent layers, which have the bug in a script's own model too.
"""

from __future__ import annotations

import functools
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark, block

from ..._modules import defined_in

BUG = Bug(__name__)
_MARK = Mark("pytorch_forecasting.empty_encoder")


def _build(original: Any, layer: Any, /, *args: Any, **kwargs: Any) -> None:
    original(layer, *args, **kwargs)
    _MARK.record_fit(layer)


def _keeping_state(original: Any) -> Any:
    @functools.wraps(original)
    def forward(self: Any, x: Any, hx: Any = None, lengths: Any = None, enforce_sorted: bool = True) -> Any:
        output, state = original(self, x, hx, lengths, enforce_sorted)
        if hx is None or lengths is None or lengths.all():
            return output, state
        if not _MARK.was_fitted_with(self):
            _MARK.warn_trained_with_bug()
            return output, state
        BUG.strikes()
        if self.training:
            _MARK.require(self)

        def kept(initial: Any, final: Any) -> Any:
            return torch.where((lengths == 0).to(final.device)[:, None], initial.to(final.dtype), final)

        return output, kept(hx, state) if torch.is_tensor(state) else tuple(map(kept, hx, state))

    return forward


def _has_empty_encoders(dataset: Any) -> bool:
    if dataset.min_encoder_length:
        return False
    starts, lengths = (dataset.index[name].to_numpy("int64") for name in ("time", "sequence_length"))
    horizons = dataset.calculate_decoder_length(starts + lengths - 1, lengths)
    return bool(dataset.randomize_length or (horizons == lengths).any())


def _from_dataset(original: Any, cls: type[Any], /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
    """A need that came up in training would be missing on other ranks, and in a copy that averages the weights."""
    model = original(cls, dataset, *args, **kwargs)
    if _is_new(model) and _has_empty_encoders(dataset):
        _MARK.require(model.lstm_encoder)
    return model


def _is_new(model: Any) -> bool:
    layer = getattr(model, "lstm_encoder", None)  # a subclass may have done away with it
    return layer is not None and bool(_MARK.was_fitted_with(layer))


def _is_corrected(model: Any, encoder_lengths: Any) -> bool:
    return not encoder_lengths.all() and _is_new(model)


def _with_statics(original: Any) -> Any:
    @functools.wraps(original)
    def forward(self: Any, x: Any) -> Any:
        if not (_is_corrected(self, x["encoder_lengths"]) and x["encoder_cont"].shape[1]):
            return original(self, x)
        # The statics are read from the first step. All else that is there is masked for such a sample.
        is_empty, x = (x["encoder_lengths"] == 0)[:, None, None], dict(x)
        for kind in ("cat", "cont"):
            past = x[f"encoder_{kind}"]
            first = torch.where(is_empty.to(past.device), x[f"decoder_{kind}"][:, :1], past[:, :1])
            x[f"encoder_{kind}"] = torch.cat([first, past[:, 1:]], dim=1)
        return original(self, x)

    return forward


def _attending_to_itself(original: Any) -> Any:
    @functools.wraps(original)
    def get_attention_mask(self: Any, encoder_lengths: Any, decoder_lengths: Any) -> Any:
        mask = original(self, encoder_lengths, decoder_lengths)
        if _is_corrected(self, encoder_lengths):  # a softmax over nothing spreads evenly, over the padding too
            mask[encoder_lengths == 0, 0, int(encoder_lengths.max())] = False
        return mask

    return get_attention_mask


def apply_to_tft(module: ModuleType, patcher: Patcher) -> None:
    if (model := defined_in(module, patcher, "TemporalFusionTransformer")) is not None:
        patcher.expect(model, "get_attention_mask", ["encoder_lengths", "decoder_lengths"])
        patcher.wrap(model, "from_dataset", _from_dataset, expects=["dataset"])
        patcher.replace(model, "forward", _with_statics)
        patcher.replace(model, "get_attention_mask", _attending_to_itself)


def apply(module: ModuleType, patcher: Patcher) -> None:
    layer = patcher.expect(module, "RNN")
    patcher.expect(layer, "forward", ["x", "hx", "lengths", "enforce_sorted"])
    patcher.wrap(layer, "__init__", _build)
    patcher.replace(layer, "forward", _keeping_state)
    _MARK.follow_weights(patcher, layer)
    _MARK.after_revert(patcher, layer, functools.partial(block, uses=["forward"]))

"""Has the first block of TiDE's decoder take what the encoder gives."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.torch.randomness import undisturbed

from ..._weights import follow_shape
from .._tide import new_block

BUG = Bug(__name__)
_WIDENED = "_has_encoders_width"  # on the decoder, so that it goes if a script puts in its own


def _build(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> None:
    original(network, *args, **kwargs)
    if network.encoder_hidden_dim != network.decoder_hidden_dim:
        BUG.strikes()
        blocks = network.dense_decoder.decoder
        with undisturbed():
            blocks[0] = new_block(network, blocks[0], network.encoder_hidden_dim, blocks[0].skip.out_features)
        vars(network.dense_decoder)[_WIDENED] = True


def apply(module: ModuleType, patcher: Patcher) -> None:
    network_class = patcher.expect(module, "TiDEModel")
    patcher.wrap(network_class, "__init__", _build, expects=["encoder_hidden_dim", "decoder_hidden_dim"])
    follow_shape(  # nothing could be trained with this bug
        patcher,
        network_class,
        adopt=lambda *_: None,
        has_fix=lambda network: hasattr(network.dense_decoder, _WIDENED),
        has_bug=lambda _: False,
    )

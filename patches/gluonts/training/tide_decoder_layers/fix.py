"""Gives TiDE's decoder the depth that was asked for, or that of the weights which are loaded into it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.torch.randomness import undisturbed

from ..._weights import follow_shape
from .._tide import new_block

BUG = Bug(__name__)
_RESIZED = "_has_own_depth"  # on the decoder, so that it goes if a script puts in its own


def _depths(network: Any) -> tuple[int, int]:
    """With the bug, and with the fix."""
    return max(network.num_layers_encoder, 1), max(network.num_layers_decoder, 1)


def _blocks(network: Any) -> Any:
    return getattr(network.dense_decoder, "decoder", ())


def _resize(network: Any, depth: int) -> None:
    *hidden, last = blocks = _blocks(network)
    # The first block's input may differ, with gluonts.tide_decoder_width.
    widths = [blocks[0].skip.in_features, *[network.decoder_hidden_dim] * (depth - 1)]
    with undisturbed():
        while len(hidden) < depth - 1:
            hidden.append(new_block(network, last, widths[len(hidden)], widths[-1]))
        if last.skip.in_features != widths[-1]:
            last = new_block(network, last, widths[-1], last.skip.out_features)
    network.dense_decoder.decoder = torch.nn.Sequential(*hidden[: depth - 1], last).train(last.training)
    vars(network.dense_decoder)[_RESIZED] = True


def _build(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> None:
    original(network, *args, **kwargs)
    built, asked = _depths(network)
    if built != asked:
        BUG.strikes()
        _resize(network, asked)


def _adopt(network: Any, weights: Any, prefix: str) -> None:
    depth = 0
    while f"{prefix}dense_decoder.decoder.{depth}.skip.weight" in weights:
        depth += 1
    if hasattr(network.dense_decoder, _RESIZED) and depth in _depths(network) and depth != len(_blocks(network)):
        _resize(network, depth)


def _has_fix(network: Any) -> bool:
    return hasattr(network.dense_decoder, _RESIZED) and not _has_bug(network)


def _has_bug(network: Any) -> bool:
    built, asked = _depths(network)
    return built != asked and isinstance(blocks := _blocks(network), torch.nn.Sequential) and len(blocks) == built


def apply(module: ModuleType, patcher: Patcher) -> None:
    network_class = patcher.expect(module, "TiDEModel")
    patcher.wrap(network_class, "__init__", _build, expects=["num_layers_encoder", "num_layers_decoder"])
    follow_shape(patcher, network_class, adopt=_adopt, has_fix=_has_fix, has_bug=_has_bug)

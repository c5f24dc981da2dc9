"""What the two patches of TiDE's decoder share."""

from __future__ import annotations

from typing import Any


def new_block(network: Any, like: Any, inputs: int, outputs: int) -> Any:
    """A block of the decoder, on the device and in the mode of another. It draws random numbers."""
    block = type(like)(inputs, network.decoder_hidden_dim, outputs, network.dropout_rate, like.layer_norm)
    return block.to(like.skip.weight).train(like.training)

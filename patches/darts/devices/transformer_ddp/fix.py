"""Stores the Transformer's positional encoding with ordinary strides.

DDP copies rank 0's buffers into the others', and refuses a buffer whose strides make it seem to overlap itself.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Patcher


def _straighten(encoding: Any) -> None:
    table = dict(encoding.named_buffers()).get("pe")  # a user's learnt encoding is a parameter, and stays
    if table is not None and table.ndim == 3 and table.stride(1) != table.size(2):
        # A plain clone() keeps the strides, and contiguous() sees nothing to do.
        encoding.pe = table.clone(memory_format=torch.contiguous_format)


def apply(module: ModuleType, patcher: Patcher) -> None:
    encoding_class = patcher.expect(module, "_PositionalEncoding")

    def construct(original: Any, encoding: Any, /, *args: Any, **kwargs: Any) -> None:
        original(encoding, *args, **kwargs)
        _straighten(encoding)

    def setup(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Reaches networks that were built before the patch, or unpickled."""
        for layer in network.modules():
            if isinstance(layer, encoding_class):
                _straighten(layer)
        return original(network, *args, **kwargs)

    patcher.wrap(encoding_class, "__init__", construct, expects=["d_model", "max_len"])
    patcher.wrap(patcher.expect(module, "_TransformerModule"), "setup", setup)

"""Stores the Transformer's positional encoding with ordinary strides.

DDP copies rank 0's buffers into the others', and refuses a buffer whose strides make it seem to overlap itself.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import ddp_options

BUG = Bug(__name__)


def _straighten(encoding: Any) -> None:
    table = dict(encoding.named_buffers()).get("pe")  # a user's learnt encoding is a parameter, and stays
    if table is not None and table.ndim == 3 and table.stride(1) != table.size(2):
        # A plain clone() keeps the strides, and contiguous() sees nothing to do.
        encoding.pe = table.clone(memory_format=torch.contiguous_format)


def _is_broadcast_alone(network: Any, strategy: Any) -> bool:
    """Whether DDP will broadcast the encoding by itself. Several buffers are joined into a copy first, which works."""
    kinds = {kind.__name__ for kind in type(strategy).__mro__}
    if "DDPStrategy" not in kinds or "DeepSpeedStrategy" in kinds:
        return False
    floats = [name for name, buffer in network.named_buffers() if buffer.is_floating_point()]
    return floats == ["positional_encoding.pe"] and bool(ddp_options(strategy).get("broadcast_buffers", True))


def _train(original: Any, forecaster: Any, /, trainer: Any, model: Any, *args: Any, **kwargs: Any) -> Any:
    """Strikes here and not in `setup`, which under ddp_spawn never runs in the script's own process."""
    if _is_broadcast_alone(model, trainer.strategy):
        BUG.strikes()
    return original(forecaster, trainer, model, *args, **kwargs)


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
    patcher.wrap(patcher.expect(module, "TransformerModel"), "_train", _train, expects=["trainer", "model"])

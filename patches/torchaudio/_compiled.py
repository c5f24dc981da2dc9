"""What a function needs in order to take the place of one of torchaudio's."""

import sys
from typing import Any


def forget_compiled_functions() -> None:
    """TorchScript would go on reusing what it compiled from torchaudio before the change."""
    cache = getattr(sys.modules.get("torch.jit._state"), "_jit_caching_layer", {})
    for function in list(cache):
        if getattr(function, "__module__", "").startswith("torchaudio."):
            del cache[function]


def importable_as(function: Any, module: str) -> Any:
    """Let pickle find `function` under its own name in `module`, where it is about to be put."""
    function.__module__, function.__qualname__ = module, function.__name__
    return function

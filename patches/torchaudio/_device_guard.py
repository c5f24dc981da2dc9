"""Makes a tensor's GPU the current one for the length of a block, in Python and in TorchScript.

TorchScript compiles this file, so it keeps to what TorchScript understands.
"""

import sys
from collections.abc import Callable
from typing import Any

import torch

from compatshim import NotNeeded, Patcher


def _restore(index: int) -> None:
    # The newer function avoids creating a context, and so using memory, on a device that had none.
    getattr(torch.cuda, "_maybe_exchange_device", torch.cuda._exchange_device)(index)


class CurrentDevice:
    """In TorchScript, `with torch.cuda.device(...)` doesn't restore the device. This does."""

    def __init__(self, index: int) -> None:
        self.index = index
        self.previous = -1

    def __enter__(self) -> None:
        self.previous = torch.cuda._exchange_device(self.index)

    def __exit__(self, kind: Any, value: Any, traceback: Any) -> None:
        if torch.jit.is_scripting():
            torch.ops.cuda._set_device(self.previous)  # which Python itself can't call on torch 2.0
        else:
            _restore(self.previous)


def prepare(patcher: Patcher) -> None:
    """What every guard does before it replaces a function."""
    if torch.version.cuda is None and getattr(torch.version, "hip", None) is None:
        raise NotNeeded("torch is a CPU-only build")
    patcher.expect(torch.cuda, "_exchange_device")
    _forget_compiled_functions()
    patcher.on_revert(_forget_compiled_functions)


def _forget_compiled_functions() -> None:
    """TorchScript would go on reusing what it compiled from torchaudio before the change."""
    cache = getattr(sys.modules.get("torch.jit._state"), "_jit_caching_layer", {})
    for function in list(cache):
        if getattr(function, "__module__", "").startswith("torchaudio."):
            del cache[function]


def importable_as(function: Any, module: str) -> Any:
    """Let pickle find `function` under its own name in `module`, where it is about to be put."""
    function.__module__, function.__qualname__ = module, function.__name__
    return function


def guard_operator(patcher: Patcher, name: str, guard: Callable[[Any], Any]) -> None:
    """For public functions with no inner global: they look the operator up in `torch.ops` on each call."""

    def replace(operator: Any) -> Any:
        guarded = guard(operator)
        guarded.overloads = operator.overloads
        guarded.default = operator.default
        guarded.op = operator.op
        return guarded

    patcher.replace(torch.ops.torchaudio, name, replace)

"""What a function needs in order to take the place of one of torchaudio's."""

import sys
from collections.abc import Callable
from typing import Any

from compatshim import Patcher


def forget_compiled_functions() -> None:
    """TorchScript would go on reusing what it compiled from torchaudio before the change."""
    cache = getattr(sys.modules.get("torch.jit._state"), "_jit_caching_layer", {})
    for function in list(cache):
        if getattr(function, "__module__", "").startswith("torchaudio."):
            del cache[function]
    store = getattr(sys.modules.get("torch.jit._recursive"), "concrete_type_store", None)
    types = getattr(store, "type_store", {})
    for kind in list(types):
        if any(base.__module__.startswith("torchaudio.") for base in kind.__mro__):
            del types[kind]


def importable_as(function: Any, module: str) -> Any:
    """Let pickle find `function` under its own name in `module`, where it is about to be put."""
    function.__module__, function.__qualname__ = module, function.__name__
    return function


def replace_method(patcher: Patcher, owner: Any, name: str, make: Callable[[Any], Any]) -> None:
    """`make(original)` returns a method of the same name. Unlike `wrap`, this doesn't import wrapt, which is slow.

    TorchScript can't pass a module to a function. So a method that it compiles calls `original` only in Python.
    """

    def named(original: Any) -> Any:
        method = make(original)
        method.__module__, method.__qualname__ = owner.__module__, f"{owner.__qualname__}.{name}"
        method.__doc__ = original.__doc__
        return method

    forget_compiled_functions()
    patcher.on_revert(forget_compiled_functions)
    patcher.replace(owner, name, named)

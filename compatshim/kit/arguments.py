"""Changes one argument of a call, however it is passed."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from compatshim import Patcher


def convert_argument(patcher: Patcher, owner: object, name: str, parameter: str, convert: Callable[[Any], Any]) -> None:
    """Wrap a function or a method, so that it gets `convert(value)` wherever the caller gives this parameter."""
    function = patcher.expect(owner, name, [parameter])
    position = list(inspect.signature(getattr(function, "__func__", function)).parameters).index(parameter)

    def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        if parameter in kwargs:
            kwargs[parameter] = convert(kwargs[parameter])
        elif position < len(args):
            args = (*args[:position], convert(args[position]), *args[position + 1 :])
        return original(*args, **kwargs)

    patcher.wrap(owner, name, call)

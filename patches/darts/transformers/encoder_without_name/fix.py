"""Gets callables that have no name past the check for lambdas in darts' encoders."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


class _Hidden:
    """Stands in for such a callable during the check, which looks only at callables."""

    def __init__(self, function: Any) -> None:
        self.function = function


def _is_nameless(item: Any) -> bool:
    return callable(item) and not hasattr(item, "__name__")


def _process(original: Any, encoder: Any, /, params: Any) -> Any:
    custom = params.get("custom") if isinstance(params, dict) else None
    if not isinstance(custom, dict):
        return original(encoder, params)
    hidden = {
        when: [_Hidden(item) if _is_nameless(item) else item for item in items]
        for when, items in custom.items()
        if isinstance(items, (list, tuple))
    }
    past_and_future = original(encoder, {**params, "custom": {**custom, **hidden}})
    if any(isinstance(item, _Hidden) for items in hidden.values() for item in items):
        BUG.strikes()
    return tuple(
        [(kind, item.function if isinstance(item, _Hidden) else item) for kind, item in found]
        for found in past_and_future
    )


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "SequentialEncoder"), "_process_input_encoders", _process, expects=["params"])

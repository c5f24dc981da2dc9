"""Runs LGBModel.finetune again, with the training set in the form that it expects, if it fails on Qlib's own form.

Qlib's attempt goes first, because subclasses and later releases have mended this in ways of their own. It fails before
it has changed the model.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)

# With a validation segment, and without one.
_FAULTS = ("'tuple' object has no attribute 'empty'", "not enough values to unpack (expected 2, got 1)")


def _finetune(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(model, *args, **kwargs)
    except (AttributeError, ValueError) as error:
        if str(error) not in _FAULTS:
            raise
    BUG.strikes()

    def prepare(*args: Any, **kwargs: Any) -> tuple[Any, None]:
        train, _ = model._prepare_data(*args, **kwargs)[0]
        train.empty = False  # _prepare_data has refused an empty segment already
        return train, None

    twin = stand_in(model, _prepare_data=prepare)
    result = original(twin, *args, **kwargs)
    model.model = twin.model
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "LGBModel"), "finetune", _finetune, expects=["dataset"])

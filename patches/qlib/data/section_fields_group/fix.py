"""Stores the fields_group that ConfigSectionProcessor's constructor throws away."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._temporary import attribute


def _transform(original: Any, processor: Any, /, *args: Any, **kwargs: Any) -> Any:
    if processor.fields_group is not None or not hasattr(processor, "given_fields_group"):
        return original(processor, *args, **kwargs)
    with attribute(processor, "fields_group", processor.given_fields_group):
        return original(processor, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    def build(original: Any, processor: Any, /, fields_group: Any = None, **kwargs: Any) -> None:
        original(processor, fields_group, **kwargs)
        # Qlib's methods crash unpatched, so a working script has its own. Its models were trained on every group.
        methods = (processor.__call__, processor._transform)
        if all(getattr(method, "__module__", None) == module.__name__ for method in methods):
            processor.fields_group = fields_group
        elif fields_group is not None:  # its own methods may still call Qlib's
            processor.given_fields_group = fields_group

    patcher.wrap(patcher.expect(module, "ConfigSectionProcessor"), "__init__", build, expects=["fields_group"])
    patcher.wrap(module.ConfigSectionProcessor, "_transform", _transform)

"""Models, and some of their layers, keep the device that they send each batch to. This points it at one that exists."""

from __future__ import annotations

from typing import Any

from compatshim.kit.classes import descends_from
from compatshim.kit.torch.devices import gpu_count, is_missing
from compatshim.kit.torch.loading import stand_in


def replace_missing_devices(loaded: Any) -> None:
    """Change the models and layers in `loaded`. Other objects, such as the settings saved beside them, stay as is."""
    import torch

    holds_weights: dict[int, bool] = {}

    def is_weights(value: Any) -> bool:
        return isinstance(value, (torch.nn.Module, torch.Tensor))

    def visit(value: Any) -> bool:
        """Whether there are weights in `value`."""
        if isinstance(value, (str, int, float, type)):
            return False
        if id(value) not in holds_weights:
            holds_weights[id(value)] = is_weights(value)  # the answer for a part that refers back to it
            holds_weights[id(value)] |= visit_parts(value)
        return holds_weights[id(value)]

    def visit_parts(value: Any) -> bool:
        if isinstance(value, (dict, list, tuple)):
            return sum(map(visit, value.values() if isinstance(value, dict) else value)) > 0
        fields = getattr(value, "__dict__", {})
        is_model = is_weights(value) or descends_from(type(value), "qlib", "BaseModel")
        # Any other object may lead to a logger, and from there to objects that were never in the pickle.
        if not (is_model or descends_from(type(value), "qlib") or any(map(is_weights, fields.values()))):
            return False
        found = visit_parts(list(fields.values()))
        if found or is_model:
            _replace_in(value, torch)
        return found

    visit(loaded)


def _replace_in(model: Any, torch: Any) -> None:
    fields = getattr(model, "__dict__", {})
    for name, item in list(fields.items()):
        if isinstance(item, torch.device) and is_missing(item):
            fields[name] = torch.device(stand_in(item))
        elif name == "device" and isinstance(item, str) and is_missing(item):
            fields[name] = stand_in(item)
    if fields.get("use_gpu") is True and not gpu_count():
        fields["use_gpu"] = False
    if isinstance(model, torch.nn.DataParallel) and any(index >= gpu_count() for index in model.device_ids):
        model.device_ids, model.output_device = [0] if gpu_count() else [], 0

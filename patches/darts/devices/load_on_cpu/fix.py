"""Loads a model whose GPUs are missing, because its tensors, metrics and trainer settings all remember them."""

from __future__ import annotations

import sys
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.torch.loading import (
    is_relocating,
    note_missing_device,
    relocate_metrics,
    relocate_storages,
    relocating,
)

BUG = Bug(__name__)
_uses_saved_settings = ContextVar("uses_saved_settings", default=True)


def _gpus_needed(devices: Any) -> int:
    """How many GPUs a machine must have for Lightning's `devices` setting."""
    if isinstance(devices, str):
        numbers = [int(part) for part in devices.split(",") if part.strip().isdigit()]
        devices = numbers if "," in devices or not numbers else numbers[0]
    if isinstance(devices, int):
        return max(devices, 1)
    return int(max(devices or [0])) + 1


def _for_this_machine(settings: dict[str, Any]) -> dict[str, Any]:
    """The trainer's settings, or where they name missing GPUs, ones for the first GPU or else the CPU."""
    accelerator, devices = settings.get("accelerator", "auto"), settings.get("devices")
    if accelerator not in ("auto", "cuda", "gpu", "mps"):
        return settings
    # Counting doesn't start the CUDA driver, so the process can still fork.
    gpus = 0 if accelerator == "mps" else torch.cuda.device_count()
    gpus = gpus or int(accelerator != "cuda" and torch.backends.mps.is_available())
    names_gpus = isinstance(devices, (list, tuple)) or devices in (-1, "-1") or "," in str(devices)
    if _gpus_needed(devices) <= gpus or (accelerator == "auto" and not gpus and not names_gpus):
        return settings  # without a GPU, "auto" takes a count as so many CPU processes
    dropped = ("devices", "auto_select_gpus", "strategy", "num_nodes")
    kept = {name: value for name, value in settings.items() if name not in dropped}
    return {**kept, "devices": 1} if gpus else {**kept, "accelerator": "cpu"}


def _set_state(original: Any, model: Any, state: Any) -> None:
    """Reaches every model that is unpickled, so an ensemble's members too."""
    original(model, state)
    if is_relocating():
        saved, model.trainer_params = model.trainer_params, _for_this_machine(model.trainer_params)
        if model.trainer_params is not saved and _uses_saved_settings.get():
            note_missing_device()
        arguments = vars(model).get("_model_params", {})  # a backtest that retrains builds new models from these
        if arguments.get("pl_trainer_kwargs"):
            arguments["pl_trainer_kwargs"] = _for_this_machine(arguments["pl_trainer_kwargs"])


def _load(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    """From darts 0.33, the caller may give trainer settings, which replace the saved ones."""
    is_given = any(isinstance(value, dict) for value in (*args, kwargs.get("pl_trainer_kwargs")))
    with relocating(BUG), holding(_uses_saved_settings, _uses_saved_settings.get() and not is_given):
        return original(*args, **kwargs)


def _load_weights(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    with relocating(BUG), holding(_uses_saved_settings, False):
        return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model_class = patcher.expect(module, "TorchForecastingModel")
    relocate_storages(patcher)
    relocate_metrics(patcher)
    patcher.wrap(model_class, "__setstate__", _set_state)
    patcher.wrap(model_class, "load", _load)
    patcher.wrap(model_class, "load_from_checkpoint", _load)
    patcher.wrap(model_class, "load_weights_from_checkpoint", _load_weights)
    # An ensemble is a plain pickle, which holds its members' settings, and then loads each member.
    base = patcher.expect(sys.modules["darts.models.forecasting.forecasting_model"], "ForecastingModel")
    patcher.wrap(base, "load", _load)

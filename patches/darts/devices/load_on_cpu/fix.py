"""Loads a model whose GPUs are missing, because its tensors, metrics and trainer settings all remember them."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

import torch

from compatshim import Patcher
from compatshim.kit.torch.loading import is_relocating, load_relocating, relocate_metrics, relocate_storages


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
        model.trainer_params = _for_this_machine(model.trainer_params)
        arguments = vars(model).get("_model_params", {})  # a backtest that retrains builds new models from these
        if arguments.get("pl_trainer_kwargs"):
            arguments["pl_trainer_kwargs"] = _for_this_machine(arguments["pl_trainer_kwargs"])


def apply(module: ModuleType, patcher: Patcher) -> None:
    model_class = patcher.expect(module, "TorchForecastingModel")
    relocate_storages(patcher)
    relocate_metrics(patcher)
    patcher.wrap(model_class, "__setstate__", _set_state)
    for name in ("load", "load_from_checkpoint", "load_weights_from_checkpoint"):
        patcher.wrap(model_class, name, load_relocating)
    # An ensemble is a plain pickle, which holds its members' settings, and then loads each member.
    base = patcher.expect(sys.modules["darts.models.forecasting.forecasting_model"], "ForecastingModel")
    patcher.wrap(base, "load", load_relocating)

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._devices import gpu_count, is_missing
from ..._loading import load_relocating, relocate_metrics, relocate_storages, relocating


def _needs_missing_gpu(settings: dict[str, Any]) -> bool:
    accelerator, devices = settings.get("accelerator", "auto"), settings.get("devices")
    if accelerator == "auto":  # it would choose the CPU, and then refuse a list of GPUs
        names_gpu = isinstance(devices, (list, tuple)) or devices in (-1, "-1") or "," in str(devices)
    else:
        names_gpu = accelerator in ("cuda", "gpu", "mps")
    # Asked last: it starts the CUDA driver, after which the process can't fork.
    return names_gpu and not gpu_count() and (accelerator == "cuda" or is_missing("mps"))


def _use_cpu(model: Any) -> None:
    if _needs_missing_gpu(model.trainer_params):
        model.to_cpu()
        for name in ("strategy", "num_nodes"):
            model.trainer_params.pop(name, None)


def _load(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    with relocating():
        model = original(*args, **kwargs)
    if not (kwargs.get("pl_trainer_kwargs") or any(isinstance(value, dict) for value in args)):
        _use_cpu(model)
    return model


def apply(module: ModuleType, patcher: Patcher) -> None:
    model_class = patcher.expect(module, "TorchForecastingModel")
    patcher.expect(model_class, "to_cpu")
    relocate_storages(patcher)
    relocate_metrics(patcher)
    for name in ("load", "load_from_checkpoint"):
        patcher.wrap(model_class, name, _load)
    patcher.wrap(model_class, "load_weights_from_checkpoint", load_relocating)
    # An ensemble is a plain pickle, which holds its members' settings, and then loads each member.
    base = patcher.expect(sys.modules["darts.models.forecasting.forecasting_model"], "ForecastingModel")
    patcher.wrap(base, "load", load_relocating)

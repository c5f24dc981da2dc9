"""Prints, as JSON, what torch sees and why a job would run on the CPU. For `compatshim status --devices`."""

from __future__ import annotations

import json
import os
import warnings
from typing import Any


def probe() -> dict[str, Any]:
    """The `devices` field of `compatshim status --json`."""
    mask = os.environ.get("CUDA_VISIBLE_DEVICES")
    report: dict[str, Any] = {"torch": None, "cuda": None, "gpus": [], "cuda_visible_devices": mask}
    masked = "CUDA_VISIBLE_DEVICES is " + ("not set" if mask is None else repr(mask))
    try:
        import torch
    except Exception as error:
        absent = isinstance(error, ModuleNotFoundError) and error.name == "torch"
        reason = "torch is not installed" if absent else f"torch can't be imported: {error}"
        return {**report, "cpu_reason": reason, "summary": [reason, masked]}

    hip = getattr(torch.version, "hip", None)
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always")
        count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    gpus = [torch.cuda.get_device_name(index) for index in range(count)]
    build = f"CUDA {torch.version.cuda}" if torch.version.cuda else f"ROCm {hip}" if hip else "CPU-only build"
    summary = [f"torch {torch.__version__} ({build})", masked]
    summary += [f"cuda:{index} {name}" for index, name in enumerate(gpus)]
    cpu_reason = None
    if not gpus and torch.backends.mps.is_available():
        summary.append("mps (Apple GPU)")
    elif not gpus:
        cpu_reason = _why_cpu(bool(torch.version.cuda or hip), mask, [str(item.message) for item in complaints])
        summary.append(f"No GPU is visible. A job would run on the CPU, because {cpu_reason}.")
    found = {"torch": str(torch.__version__), "cuda": torch.version.cuda, "gpus": gpus}
    return {**report, **found, "cpu_reason": cpu_reason, "summary": summary}


def _why_cpu(gpu_build: bool, mask: str | None, complaints: list[str]) -> str:
    if not gpu_build:
        return "this torch is a CPU-only build"
    if mask is not None and (not mask.strip() or mask.strip().startswith("-")):
        return "CUDA_VISIBLE_DEVICES hides every GPU"
    if complaints:
        return f"CUDA did not start: {' '.join(complaints[0].split())}"
    if not any(os.path.exists(path) for path in ("/dev/nvidiactl", "/dev/dxg", "/dev/kfd")) and os.name == "posix":
        return "no GPU driver is loaded, or this container was started without access to it"
    return "the driver shows no GPU" + ("" if mask is None else " that CUDA_VISIBLE_DEVICES names")


if __name__ == "__main__":
    print(json.dumps(probe()))

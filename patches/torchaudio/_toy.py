"""Checks and set-up for the torchaudio reproducers."""

from __future__ import annotations

from typing import Any

import torch

from compatshim import simcuda
from compatshim.kit.repro import require, require_simulated_gpus, skip


def require_torchscript() -> None:
    if not hasattr(torch.jit, "script"):
        skip(f"torch {torch.__version__} has no TorchScript")


def require_cuda_kernels() -> None:
    require_simulated_gpus()
    torch.ones(1).to("cuda:0")  # on some releases a leaked current device shows only after this
    import torchaudio

    if not torchaudio._extension._IS_TORCHAUDIO_EXT_AVAILABLE:
        skip("torchaudio's native library does not load here")
    if "+cpu" in torchaudio.__version__:
        skip(f"needs a CUDA build of torchaudio, and {torchaudio.__version__} is CPU-only")


def require_launches_on_second_gpu(kernel: str) -> None:
    devices = {launch.current_device for launch in simcuda.launches(kernel)}
    require(devices, f"no {kernel} was launched")
    require(devices == {1}, f"{kernel} was launched on device 0, but its data is on device 1")
    require(torch.cuda.current_device() == 0, "the current device was not restored")


def compute_checks_on_host() -> Any:
    """Input checks read the results of these operators, and simulated kernels compute nothing.

    They stay in force for as long as the returned object lives.
    """
    library = torch.library.Library("aten", "IMPL")

    def on_host(operator: Any) -> Any:
        def run(tensor: Any, *args: Any, **kwargs: Any) -> Any:
            return operator(tensor.cpu(), *args, **kwargs).to(tensor.device)

        return run

    for name in ("max", "amax", "any", "eq.Scalar", "ge.Scalar"):
        packet, _, overload = name.partition(".")
        library.impl(name, on_host(getattr(getattr(torch.ops.aten, packet), overload or "default")), "CUDA")
    return library

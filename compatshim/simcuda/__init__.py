"""A stand-in for the CUDA runtime, so that real CUDA builds run on a machine with no GPU.

Device memory is host memory, so copies are real. Kernels are logged, never run.
"""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Unavailable(RuntimeError):
    """The simulator can't run here. The message says what is missing."""


class Launch(NamedTuple):
    """One kernel that the program launched."""

    current_device: int
    data_device: int
    """The device that owns the kernel's first argument, or -1."""
    kernel: str


def build(folder: Path) -> Path:
    """Compile the simulator into `folder`, unless it is there, and return the library's path."""
    library = folder / "libsimcuda.so"
    if library.exists():
        return library
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise Unavailable("the CUDA simulator needs Linux on x86-64")
    if any(char in str(library) for char in " :"):
        raise Unavailable(f"LD_PRELOAD can't name {library}: set TMPDIR to a path without spaces or colons")
    compiler = shutil.which("cc") or shutil.which("gcc") or shutil.which("clang")
    if compiler is None:
        raise Unavailable("the CUDA simulator needs a C compiler (cc)")
    source = Path(__file__).with_name("simcuda.c")
    options = ["-std=gnu11", "-O1", "-w", "-shared", "-fPIC", "-Wl,-soname,libcuda.so.1"]
    command = [compiler, *options, "-o", str(library), str(source), "-ldl", "-lpthread"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        raise Unavailable(f"the C compiler could not build the CUDA simulator: {result.stderr.strip()[-300:]}")
    return library


def inside(environment: Mapping[str, str], library: Path, devices: int, log: Path) -> dict[str, str]:
    """`environment`, changed so that a process started with it sees simulated devices."""
    return {
        **environment,
        "LD_PRELOAD": f"{library} {environment.get('LD_PRELOAD', '')}".strip(),
        "SIMCUDA_DEVICES": str(devices),
        "SIMCUDA_LOG": str(log),
        # Hides real GPUs. Given a MIG name, torch counts devices through the runtime instead of NVML.
        "CUDA_VISIBLE_DEVICES": "MIG-simulated",
    }


def outside(environment: Mapping[str, str]) -> dict[str, str]:
    """`environment`, changed so that a process started with it sees no GPU, simulated or real."""
    others = [item for item in environment.get("LD_PRELOAD", "").split() if "libsimcuda" not in item]
    plain = {name: value for name, value in environment.items() if not name.startswith("SIMCUDA_")}
    return {**plain, "LD_PRELOAD": " ".join(others), "CUDA_VISIBLE_DEVICES": ""}


def _events(kind: str) -> list[list[str]]:
    lines = Path(os.environ["SIMCUDA_LOG"]).read_text().splitlines()
    return [line.split()[1:] for line in lines if line.startswith(kind)]


def launches(kernel: str = "") -> list[Launch]:
    """In a simulated process: the launches so far of kernels whose mangled name contains `kernel`."""
    return [Launch(int(current), int(data), name) for current, data, _, name in _events("launch") if kernel in name]


def allocated_devices() -> set[int]:
    """In a simulated process: the devices on which memory was ever allocated."""
    return {int(device) for device, _ in _events("malloc")}

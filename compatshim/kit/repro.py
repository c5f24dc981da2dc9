"""Set-up that the reproducers share. Import it before any library."""

from __future__ import annotations

import logging
import os
import subprocess
import sys
import time
import warnings
from typing import Any, NoReturn

from compatshim import simcuda

for _name, _value in {
    "MASTER_ADDR": "127.0.0.1",
    # On Windows the loopback interface's name depends on the language, so gloo chooses.
    **({} if sys.platform == "win32" else {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}),
    "OMP_NUM_THREADS": "1",
    "NUMBA_DISABLE_JIT": "1",  # on such small data, compiling takes far longer than running
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "DO_NOT_TRACK": "1",
}.items():
    os.environ.setdefault(_name, _value)
warnings.simplefilter("ignore")
logging.disable(logging.WARNING)

QUIET: dict[str, Any] = {
    "accelerator": "cpu",
    "logger": False,
    "enable_progress_bar": False,
    "enable_model_summary": False,
}
"""A Lightning Trainer's arguments for a silent run on the CPU."""
TWO_PROCESSES: dict[str, Any] = {**QUIET, "devices": 2, "strategy": "ddp"}
"""The same, on two ranks."""


def skip(reason: str) -> NoReturn:
    """End the reproducer, because it can't run here."""
    print(reason)
    sys.exit(77)


def require(condition: object, symptom: str) -> None:
    """Fail with this message, unless `condition` holds."""
    if not condition:
        sys.exit(symptom)


def require_simulated_gpus() -> None:
    """Skip unless a CUDA build of torch runs under the simulator."""
    import torch

    if torch.version.cuda is None:
        skip(f"needs a CUDA build of torch, and {torch.__version__} is CPU-only")
    if "SIMCUDA_LOG" not in os.environ:
        skip("needs the CUDA simulator: run it with `compatshim verify`")
    torch.backends.cudnn.enabled = False


def float16_on_cpu() -> Any:
    """A block that autocasts to float16 on the CPU. It skips where torch has none."""
    import torch

    if torch.__version__ < "2.3":  # it compares as a version
        skip(f"torch {torch.__version__} has no float16 autocast on the CPU that these models can use")
    torch.backends.mkldnn.enabled = False  # its float16 LSTM needs a recent processor
    return torch.autocast("cpu", dtype=torch.float16)


def continue_without_gpu(argument: str) -> NoReturn:
    """Run this script again, outside the simulator, and exit as it does."""
    # The files are the script's own, and from torch 2.6 older libraries can't load theirs by default.
    environment = {**simcuda.outside(os.environ), "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "1"}
    sys.exit(subprocess.call([sys.executable, sys.argv[0], argument], env=environment))


def on_all_ranks(value: Any) -> list[Any]:
    """Every rank's `value`. It ends the process group, so that no rank exits under another's feet."""
    import torch.distributed as dist

    values = [None] * dist.get_world_size()
    dist.all_gather_object(values, value)
    dist.barrier()
    time.sleep(0.5)  # gloo's threads need the GIL to finish, and older torch holds it while it waits for them
    dist.destroy_process_group()
    return values

from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary='A checkpoint from a GPU does not load without one, even with map_location="cpu".',
    cause="The loss and metrics are pickled torchmetrics objects, which remember the GPU.",
    change="A metric whose device is missing is unpickled for the CPU.",
    targets=BASE_MODEL_MODULES,
    symbols=[
        "Metric.__setstate__",
        "lightning.pytorch.core.module._load_from_checkpoint",
        "torch.serialization.default_restore_location",
    ],
    calls=["BaseModel.load_from_checkpoint"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"Found no NVIDIA driver|No CUDA GPUs are available|Torch not compiled with CUDA",
            frames=["pytorch_forecasting/", "lightning/pytorch/core/saving.py"],
        )
    ],
    upstream=[f"https://github.com/sktime/pytorch-forecasting/issues/{number}" for number in (1754, 1753, 1292)],
    reproducer=Reproducer(simulated_gpus=1),
    workaround="Delete code that resets the metrics' devices. If it stays, it does no harm.",
    kind="crash",
)

from compatshim import Gate, Patch, Reproducer, Symptom

from ... import DARTS

PATCH = Patch(
    summary='A model trained on a GPU does not load or forecast without it, even with map_location="cpu".',
    cause="Pickled torchmetrics objects, tensors and trainer settings all remember the GPU.",
    change=(
        "When the saved GPUs are missing, loads onto the first GPU or the CPU, and sets the model's trainer to use it."
    ),
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=[
        "ForecastingModel.load",
        "Metric.__setstate__",
        "TorchForecastingModel.__setstate__",
        "TorchForecastingModel.load",
        "TorchForecastingModel.load_from_checkpoint",
        "TorchForecastingModel.load_weights_from_checkpoint",
        "torch.serialization.default_restore_location",
    ],
    calls=[
        "TorchForecastingModel.load",
        "TorchForecastingModel.load_from_checkpoint",
        "TorchForecastingModel.load_weights",
        "TorchForecastingModel.load_weights_from_checkpoint",
        "EnsembleModel.load",
    ],
    gates=[Gate(DARTS)],
    symptoms=[
        Symptom(
            r"Found no NVIDIA driver|No CUDA GPUs are available|Torch not compiled with CUDA"
            r"|Attempting to deserialize object on (a )?CUDA device|No supported gpu backend found",
            frames=["darts/models/forecasting/torch_forecasting_model.py"],
        )
    ],
    reproducer=Reproducer(simulated_gpus=1),
    workaround="Delete map_location and to_cpu(). If they stay, they do no harm.",
    kind="crash",
)

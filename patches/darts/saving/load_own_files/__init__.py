from compatshim import AnyOf, Gate, Patch, Symptom
from compatshim.kit.dependencies import PYTORCH_LIGHTNING, TORCH_LOADS_WEIGHTS_ONLY, leaves_weights_only_on

from ... import DARTS

PATCH = Patch(
    summary='Loading a model or a checkpoint that the same script has saved ends in "Weights only load failed".',
    cause="Such files hold Python objects, and torch.load now refuses those by default.",
    change="Allows a full load of the very bytes that this process has saved, and of no others.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=[
        "TorchForecastingModel.load",
        "TorchForecastingModel.load_from_checkpoint",
        "TorchForecastingModel.load_weights_from_checkpoint",
        "TorchForecastingModel.save",
        "Trainer.save_checkpoint",
        "_CheckpointConnector.resume_start",
        "darts.models.forecasting.torch_forecasting_model.torch",
        "lightning_fabric.utilities.cloud_io.torch",
        "pytorch_lightning.core.module._load_from_checkpoint",
    ],
    calls=[
        "TorchForecastingModel.load",
        "TorchForecastingModel.load_from_checkpoint",
        "TorchForecastingModel.load_weights",
        "TorchForecastingModel.load_weights_from_checkpoint",
        "TorchForecastingModel.fit",
    ],
    gates=[
        Gate(DARTS, fixed="0.46"),
        TORCH_LOADS_WEIGHTS_ONLY,
        AnyOf(Gate(DARTS, fixed="0.33"), leaves_weights_only_on(PYTORCH_LIGHTNING)),
    ],
    symptoms=[Symptom(r"Weights only load failed", frames=["darts/models/"])],
    upstream=["https://github.com/unit8co/darts/issues/2751", "https://github.com/unit8co/darts/pull/2658"],
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    for_dependencies=True,
)

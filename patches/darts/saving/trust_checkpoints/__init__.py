from compatshim import AnyOf, Gate, Patch, Symptom
from compatshim.kit.dependencies import PYTORCH_LIGHTNING, TORCH_LOADS_WEIGHTS_ONLY, leaves_weights_only_on

from ... import DARTS

PATCH = Patch(
    summary=(
        'Loading or resuming a saved model ends in "Weights only load failed". Risk: with this patch on, a model '
        "file can run any code when it is loaded, so use it only for files that you trust."
    ),
    cause="Saved models hold Python objects, and torch.load now refuses those by default.",
    change="Allows full loads in darts' own loaders, in the calling thread, unless you pass weights_only=True.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=[
        "TorchForecastingModel.load",
        "TorchForecastingModel.load_from_checkpoint",
        "TorchForecastingModel.load_weights_from_checkpoint",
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
    upstream=["https://github.com/unit8co/darts/issues/2751"],
    default=False,
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    speaks_when_off=True,
    for_dependencies=True,
)

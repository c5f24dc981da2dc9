from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import PYTORCH_LIGHTNING, TORCH_LOADS_WEIGHTS_ONLY, leaves_weights_only_on

from ... import DARTS

PATCH = Patch(
    summary='lr_find ends in "Weights only load failed".',
    cause="The tuner saves the model and restores it, and torch.load now refuses the objects in that checkpoint.",
    change="Allows a full load of a checkpoint that the same call of the tuner has just written, and of no other.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=[
        "BatchSizeFinder.scale_batch_size",
        "LearningRateFinder.lr_find",
        "Trainer.save_checkpoint",
        "_CheckpointConnector.resume_start",
        "lightning_fabric.utilities.cloud_io.torch",
        "pytorch_lightning.core.module._load_from_checkpoint",
    ],
    calls=["TorchForecastingModel.lr_find"],
    gates=[
        Gate(DARTS, fixed="0.46"),
        TORCH_LOADS_WEIGHTS_ONLY,
        leaves_weights_only_on(PYTORCH_LIGHTNING),
    ],
    symptoms=[Symptom(r"Weights only load failed", frames=["pytorch_lightning/tuner/"])],
    upstream=["https://github.com/unit8co/darts/issues/2751"],
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    for_dependencies=True,
)

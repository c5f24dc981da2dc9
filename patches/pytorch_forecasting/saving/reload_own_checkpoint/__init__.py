from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import LIGHTNING, TORCH_LOADS_WEIGHTS_ONLY, leaves_weights_only_on

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary='Lightning\'s lr_find and scale_batch_size end in "Weights only load failed".',
    cause="The tuner saves the model and restores it, and torch.load now refuses the objects in that checkpoint.",
    change="Allows a full load of a checkpoint that the same call of the tuner has just written, and of no other.",
    targets=BASE_MODEL_MODULES,
    symbols=[
        "BatchSizeFinder.scale_batch_size",
        "LearningRateFinder.lr_find",
        "Trainer.save_checkpoint",
        "_CheckpointConnector.resume_start",
        "lightning.fabric.utilities.cloud_io.torch",
        "lightning.pytorch.core.module._load_from_checkpoint",
    ],
    calls=["Tuner.lr_find", "Tuner.scale_batch_size", "optimize_hyperparameters"],
    gates=[Gate(PYTORCH_FORECASTING), TORCH_LOADS_WEIGHTS_ONLY, leaves_weights_only_on(LIGHTNING)],
    symptoms=[Symptom(r"Weights only load failed", frames=["lightning/pytorch/tuner/"])],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/issues/1998",
        "https://github.com/sktime/pytorch-forecasting/pull/2000",
    ],
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    for_dependencies=True,
)

from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import TORCH_LOADS_WEIGHTS_ONLY, leaves_weights_only_on

from ... import GLUONTS, with_its_lightning

PATCH = Patch(
    summary='train() ends in "Weights only load failed", after all the training is done.',
    cause="It reloads its best checkpoint, and torch.load now refuses the objects in it.",
    change="Allows a full load of a checkpoint that the same call of train() has just written, and of no other.",
    targets=["gluonts.torch.model.estimator"],
    symbols=[
        "PyTorchLightningEstimator.train_model",
        "Trainer.save_checkpoint",
        "_CheckpointConnector.resume_start",
        "_MultiProcessingLauncher.launch",
        "lightning.fabric.utilities.cloud_io.torch",
        "lightning.pytorch.core.module._load_from_checkpoint",
        "pytorch_lightning.core.module._load_from_checkpoint",
    ],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[
        Gate(GLUONTS, fixed="0.17"),
        TORCH_LOADS_WEIGHTS_ONLY,
        with_its_lightning(leaves_weights_only_on),
    ],
    symptoms=[Symptom(r"Weights only load failed", frames=["gluonts/torch/model/estimator.py"])],
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    for_dependencies=True,
)

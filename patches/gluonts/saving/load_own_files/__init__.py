from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import TORCH_LOADS_WEIGHTS_ONLY, leaves_weights_only_on

from ... import GLUONTS, with_its_lightning

PATCH = Patch(
    summary='Loading or resuming a checkpoint that the same script has saved ends in "Weights only load failed".',
    cause="Such files hold Python objects, and torch.load now refuses those by default.",
    change="Allows a full load of the very bytes that this process has saved, and of no others.",
    targets=["gluonts.torch.model.estimator"],
    symbols=[
        "PyTorchLightningEstimator.train_model",
        "Trainer.save_checkpoint",
        "_CheckpointConnector.resume_start",
        "lightning.fabric.utilities.cloud_io.torch",
        "lightning.pytorch.core.module._load_from_checkpoint",
        "pytorch_lightning.core.module._load_from_checkpoint",
    ],
    calls=["PyTorchLightningEstimator.train", "LightningModule.load_from_checkpoint"],
    gates=[Gate(GLUONTS), TORCH_LOADS_WEIGHTS_ONLY, with_its_lightning(leaves_weights_only_on)],
    symptoms=[Symptom(r"Weights only load failed", frames=["gluonts/torch/", "lightning/pytorch/core/saving.py"])],
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    for_dependencies=True,
)

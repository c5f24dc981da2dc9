from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import TORCH_LOADS_WEIGHTS_ONLY, leaves_weights_only_on

from ... import GLUONTS, with_its_lightning

PATCH = Patch(
    summary=(
        "Loading a network's checkpoint, such as Lag-Llama's, ends in \"Weights only load failed\". Risk: with this "
        "patch on, such a file can run any code when it is loaded, so use it only for files that you trust."
    ),
    cause="Checkpoints hold distribution outputs and losses, and torch.load now refuses those by default.",
    change="Allows full loads of the checkpoints of networks built on GluonTS, unless you pass weights_only=True.",
    targets=["gluonts.torch.model.estimator"],
    symbols=[
        "PyTorchLightningEstimator.train_model",
        "_CheckpointConnector.resume_start",
        "lightning.fabric.utilities.cloud_io.torch",
        "lightning.pytorch.core.module._load_from_checkpoint",
        "pytorch_lightning.core.module._load_from_checkpoint",
    ],
    calls=["PyTorchLightningEstimator.train", "LightningModule.load_from_checkpoint"],
    gates=[Gate(GLUONTS), TORCH_LOADS_WEIGHTS_ONLY, with_its_lightning(leaves_weights_only_on)],
    symptoms=[Symptom(r"Weights only load failed", frames=["gluonts/torch/", "lightning/pytorch/core/saving.py"])],
    default=False,
    workaround=(
        "Delete TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD or your wrapper of torch.load. If it stays, every file is trusted."
    ),
    kind="crash",
    speaks_when_off=True,
    for_dependencies=True,
)

from compatshim import Gate, Patch, Symptom

from ... import GLUONTS

PATCH = Patch(
    summary="Training can't resume, through ckpt_path, from the checkpoint that GluonTS wrote.",
    cause="That checkpoint holds the weights alone, without the optimizer's state.",
    change=(
        "New checkpoints hold the training state too, and still load with weights_only=True. Resuming from an old "
        "one is an error that points to train_from. So is resuming with a callback whose state the checkpoint lacks, "
        "such as one of your own."
    ),
    targets=["gluonts.torch.model.estimator"],
    symbols=[
        "ModelCheckpoint._save_checkpoint",
        "PyTorchLightningEstimator.train_model",
        "Trainer.fit",
        "_CheckpointConnector.dump_checkpoint",
        "_CheckpointConnector.restore_model",
    ],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(GLUONTS, since="0.17")],
    symptoms=[Symptom(r"Trying to restore optimizer state but checkpoint contains only", frames=["gluonts/torch/"])],
    workaround=(
        "Delete a second ModelCheckpoint, unless your own callbacks have state to resume. If it stays, it does no harm."
    ),
    kind="crash",
)

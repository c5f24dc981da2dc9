from compatshim import Gate, Patch, Reproducer, Symptom

from ... import GLUONTS

PATCH = Patch(
    summary="On nodes that share no folder, train() ends in FileNotFoundError, after all the training is done.",
    cause="Every rank reloads the best checkpoint from rank 0's path, and only rank 0 wrote it.",
    change="Sends the file to the ranks that can't read it. They keep it in a temporary folder until train() returns.",
    targets=["gluonts.torch.model.estimator"],
    symbols=["PyTorchLightningEstimator.train_model", "Trainer._run_stage", "Trainer.fit"],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(GLUONTS)],
    symptoms=[Symptom(r"No such file or directory: '.*\.ckpt'", frames=["gluonts/torch/model/estimator.py"])],
    reproducer=Reproducer(needs=["gluonts.reload_own_checkpoint"]),
    workaround="Delete any code that copies the checkpoint between nodes. If it stays, the patch finds nothing to do.",
    kind="crash",
)

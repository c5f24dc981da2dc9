from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="The predictor goes to the first GPU, whichever device the trainer used.",
    cause="Estimators choose the predictor's device without looking at the trainer.",
    change="Unless a device is asked for, train() builds the predictor on the trainer's device.",
    targets=["gluonts.torch.model.estimator"],
    symbols=[
        "PyTorchLightningEstimator.__init_subclass__",
        "PyTorchLightningEstimator.train_model",
        "PyTorchPredictor.__init__",
        "Trainer.fit",
    ],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(GLUONTS)],
    upstream=["https://github.com/awslabs/gluonts/issues/3208"],
    default=False,
    reproducer=Reproducer(
        needs=["gluonts.reload_own_checkpoint"],
        simulated_gpus=2,
        fails_with=[r"trained on the CPU, but the predictor is on cuda"],
    ),
    workaround="Delete predictor.to(device) after training. If it stays, it does no harm.",
    kind="quirk",
)

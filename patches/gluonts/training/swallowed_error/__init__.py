from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="After any error in a later epoch, train() returns an earlier checkpoint, and logs only the message.",
    cause="It catches every exception once a checkpoint exists, to survive NaN weights.",
    change=(
        "Warns with the epoch and the traceback whenever that checkpoint is returned. With "
        "gluonts.raise_training_error on, that is only after the weights have become NaN."
    ),
    workaround="Nothing. A check of your own on the number of epochs does no harm.",
    targets=["gluonts.torch.model.estimator"],
    symbols=["PyTorchLightningEstimator.train_model", "Trainer.fit"],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(BACKPORTS, since="0.17")],
    upstream=["https://github.com/awslabs/gluonts/issues/3295", "https://github.com/awslabs/gluonts/pull/3265"],
    reproducer=Reproducer(fails_with=["the error went unreported"]),
    kind="silent",
    follows=["gluonts.raise_training_error"],
)

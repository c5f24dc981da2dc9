from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="train() doesn't raise an error from a later epoch, so a failed job ends as if it had succeeded.",
    cause="It catches every exception once a checkpoint exists, to survive NaN weights.",
    change=(
        "Raises the error, as releases before 0.17 do. If the weights had become NaN, no later epoch could have been "
        "better, so you still get the best checkpoint, provided that its own weights are finite."
    ),
    workaround="Delete a check of your own on the number of epochs. If it stays, it does no harm.",
    targets=["gluonts.torch.model.estimator"],
    symbols=["PyTorchLightningEstimator.train_model", "Trainer.fit"],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(BACKPORTS, since="0.17")],
    upstream=["https://github.com/awslabs/gluonts/issues/3295", "https://github.com/awslabs/gluonts/pull/3265"],
    reproducer=Reproducer(fails_with=["training ended as if it had succeeded"]),
    kind="silent",
)

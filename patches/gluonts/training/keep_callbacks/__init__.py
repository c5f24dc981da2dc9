from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="A second train() runs without the callbacks in trainer_kwargs.",
    cause="Training takes them out of the estimator's trainer_kwargs, and never puts them back.",
    change=(
        "Puts them back afterwards, after an error too, and starts them afresh for the next training. What you set "
        "on them in between stays, and so does a list that one keeps under the name of its constructor's parameter. "
        "A copy of the estimator has them too, and so has a pickle, if they can be "
        "pickled."
    ),
    targets=["gluonts.torch.model.estimator"],
    symbols=["PyTorchLightningEstimator.train_model"],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(GLUONTS, since="0.14")],
    reproducer=Reproducer(
        needs=["gluonts.reload_own_checkpoint"], fails_with=[r"the callback ran in 1 of 2 trainings"]
    ),
    workaround=(
        "Delete code that sets the callbacks again before each train(). If it stays, they are used as you set them, "
        "and keep their state."
    ),
    kind="silent",
)

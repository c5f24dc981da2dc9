from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="With a fixed seed, every rank trains on the same batches.",
    cause="Training windows are drawn from NumPy's global generator, which has one seed on all ranks.",
    change=(
        "If ranks draw the same first batch, their loaders go on with private streams derived from the seed and the "
        "rank."
    ),
    targets=["gluonts.torch.model.estimator"],
    symbols=["IterableSlice.__iter__", "Trainer._run_stage"],
    calls=[
        "PyTorchLightningEstimator.train",
        "PyTorchLightningEstimator.train_model",
        "PyTorchLightningEstimator.train_from",
    ],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(
        needs=["gluonts.reload_own_checkpoint"], fails_with=[r"both ranks trained on identical batches"]
    ),
    workaround=(
        "Delete a separate seed for each rank. If it is set before training starts, it wins. Reseeding from a "
        "callback no longer reaches the loader once the first batches were alike."
    ),
    kind="silent",
)

from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        "With horizons of unequal length, the logged MAE, RMSE, SMAPE and others score the padding as targets of 0."
    ),
    cause="Only the loss is told each sample's length. With loss=MAE(), val_MAE and val_loss disagree.",
    change=(
        "Tells the logged metrics the lengths too. A metric with an update of your own gets the targets packed, or "
        "only the real steps in one row, whichever it can score. If it can do neither, and reads the padding, that is "
        "an error."
    ),
    workaround="Masking in a metric of your own may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.log_metrics"],
    calls=["Trainer.fit", "Trainer.validate", "Trainer.test"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"val_MAE is"]),
    kind="silent",
)

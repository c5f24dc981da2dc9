from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="Several torchmetrics in logging_metrics are logged under one name, as their mean.",
    cause="Each is wrapped, and named after the wrapper's class.",
    change=(
        "Names each after its own class, as in val_R2Score, with a number if that name is taken. A single one stays "
        "val_TorchMetricWrapper. A fit that monitors the shared name is refused at its first step."
    ),
    workaround="Names that you give the wrappers may stay. A callback that monitors the shared name must name one.",
    targets=BASE_MODEL_MODULES,
    symbols=["BaseModel.log_metrics"],
    calls=["Trainer.fit", "Trainer.validate", "Trainer.test"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"two metrics are logged as"]),
    kind="silent",
)

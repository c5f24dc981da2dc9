from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="With several targets, a small last batch counts as much as a full one in val_loss and all logged metrics.",
    cause="The models give Lightning the number of targets as the batch size. With one target they give its samples.",
    change="Weighs each batch by its samples.",
    workaround="A batch size that divides the number of samples may stay.",
    targets=[
        *BASE_MODEL_MODULES,
        *(Target(f"pytorch_forecasting.models.{name}", "apply_to_backcasts") for name in ("nhits", "nhits._nhits")),
    ],
    symbols=["BaseModel.log", "BaseModel.log_metrics", "BaseModel.step", "NHiTS.step"],
    calls=["Trainer.fit", "Trainer.validate", "Trainer.test"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"val_loss is .* in two batches"]),
    kind="silent",
)
